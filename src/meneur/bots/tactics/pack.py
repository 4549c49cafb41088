"""The wolves' night. They reason from what the whole pack knows, and so agree without a word."""

from meneur.bots.mind import Mind
from meneur.bots.plays import FOOLED_BY_AN_ANGEL
from meneur.engine.model.questions import Answer, Question

# What a bite costs the pack, beside what it costs the village.
_BITES_BACK = {"hunter": 0.5, "knight": 0.6, "elder": 0.4}


def hunt(mind: Mind, question: Question) -> Answer:
    """The player whom the village needs most, and would never hang by itself."""
    hearsay, lot = mind.hearsay, mind.pack_lot
    prey = [p for p in question.players if p not in mind.pack and p != mind.secrets.lover]
    if not prey:
        return None if question.may_pass else question.players[0]
    fooled = lot[mind.pack[0]] < FOOLED_BY_AN_ANGEL

    def appetite(player: int) -> float:
        lure = (1 if fooled else -1) if mind.day == 1 and player in hearsay.boasters else 0
        risk = _BITES_BACK.get(hearsay.cards.get(player, ""), 0)
        return hearsay.value[player] + hearsay.rivals.get(player, 0) - risk + lure + 0.03 * lot[player]

    return max(prey, key=appetite)


def infect(mind: Mind, question: Question) -> Answer:
    """A recruit whom the village trusts is best, but the power must not die with its holder."""
    assert question.about is not None
    if mind.hearsay.cards.get(question.about) == "elder":
        return None
    trusted = mind.hearsay.value[question.about] > 0.6
    exposed = mind.hearsay.chances[mind.me] > 1.5 * mind.usual_suspicion
    return True if trusted or exposed or mind.day >= 3 or mind.rng.random() < 0.4 else None


def betray(mind: Mind, question: Question) -> Answer:
    """The mate whom the village is the least likely to hang for him."""
    if not mind.turns_on_the_pack:
        return None
    return mind.best(question.players, lambda mate: -mind.hearsay.chances[mate])
