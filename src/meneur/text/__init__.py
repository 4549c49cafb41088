"""All that players and GMs read, in French and English."""

from meneur.text.catalogue import LANGUAGES
from meneur.text.words import Wording

__all__ = ["LANGUAGES", "Wording"]
