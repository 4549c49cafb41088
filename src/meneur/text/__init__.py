"""All that players and GMs read, in French and English."""

from meneur.text.catalogue import LANGUAGES
from meneur.text.narrator import Narrator
from meneur.text.rules import RuleInForce, rules_in_force
from meneur.text.story import Chapter, story
from meneur.text.words import Wording

__all__ = ["LANGUAGES", "Chapter", "Narrator", "RuleInForce", "Wording", "rules_in_force", "story"]
