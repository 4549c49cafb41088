"""The night's powers, but for the wolves'."""

from meneur.bots.mind import DEAR, Mind
from meneur.bots.plays import play_of
from meneur.engine.model.questions import Answer, Pair, Question

# The seances whose answer points at someone, the most telling first.
_SEANCES = ("medium_is_wolf", "wolf_beside_medium", "wolf_three_left", "wolf_three_right", "captain_is_wolf")


def leave_it(mind: Mind, question: Question) -> Answer:
    return None


def take_best_card(mind: Mind, question: Question) -> Answer:
    return max(question.options, key=lambda card: play_of(card).worth)


def bind(mind: Mind, question: Question) -> Answer:
    """Two others if he can: a lover dies of twice as many things."""
    others = [player for player in question.players if player != mind.me]
    return mind.rng.sample(others if len(others) >= question.most else question.players, question.most)


def choose_side(mind: Mind, question: Question) -> Answer:
    """He leans to the wolves as far as they, with him, look strong."""
    strength = (mind.common.wolves + 1) / len(mind.living)
    return "wolves" if mind.rng.random() < 1.5 * strength else "village"


def choose_model(mind: Mind, question: Question) -> Answer:
    """Someone who is not marked out to die."""
    return mind.best(question.players, lambda player: -mind.hearsay.value[player])


def set_fire(mind: Mind, question: Question) -> Answer:
    """Either a trap at the door that the pack will come to, or an enemy's house."""
    bait = mind.best(question.players, mind.hearsay.value.__getitem__)
    if not mind.pack and mind.hearsay.value[bait] > 0.9:
        return bait
    enemy = mind.worst_enemy(question.players)
    return enemy if mind.hostility[enemy] > 0.55 else None


def shield(mind: Mind, question: Question) -> Answer:
    if mind.pack:
        return mind.best_friend(question.players)
    value, hostility = mind.hearsay.value, mind.hostility
    return mind.best(question.players, lambda p: value[p] - max(-0.05, hostility[p]), whim=0.1)


def look(mind: Mind, question: Question) -> Answer:
    """At the likeliest wolf of those that he has not seen. A wolf looks for powers."""
    seen = {*mind.verdicts, *mind.common.shown, *mind.pack}
    return mind.best(question.players, lambda player: mind.suspicion[player] - (player in seen))


def sniff(mind: Mind, question: Question) -> Answer:
    """Where a wolf is likely, which keeps his nose, but not yet certain."""

    def promise(middle: int) -> float:
        clean = 1.0
        for player in (middle, *mind.common.neighbours(middle, mind.day, at_night=True)):
            clean *= 1 - mind.suspicion.get(player, 0)
        return -abs(clean - 0.35) - (middle in tried)

    tried = {trio[0] for _, trio in mind.secrets.trails}
    return mind.best(question.players, promise)


def hold_seance(mind: Mind, question: Question) -> Answer:
    telling = next((asked for asked in _SEANCES if asked in question.options), None)
    if telling is None or mind.pack:
        return None
    return Pair(telling, mind.worst_enemy(question.players))


def heal(mind: Mind, question: Question) -> Answer:
    """The potion waits a night or two for someone who matters."""
    friend = mind.best_friend(question.players)
    if mind.hostility[friend] == DEAR or friend in mind.pack:
        return friend
    if mind.pack:
        return None
    saved = mind.best(question.players, mind.hearsay.value.__getitem__)
    matters = mind.hearsay.value[saved] > 0.7 or mind.day >= 3 or mind.last_chance
    return saved if matters or mind.rng.random() < 0.3 else None


def poison(mind: Mind, question: Question) -> Answer:
    """A likely enemy; or the best guess, when it is now or never."""
    among = [player for player in question.players if player not in mind.secrets.bitten]
    if not among:
        return None
    enemy = mind.worst_enemy(among)
    enough = 0.2 if mind.pack else 0.35 if mind.last_chance else 0.6
    return enemy if mind.hostility[enemy] > enough else None


def charm(mind: Mind, question: Question) -> Answer:
    """Those who will last: neither suspect nor worth a bite."""
    hearsay, draw = mind.hearsay, mind.rng.random

    def risk(player: int) -> float:
        return max(hearsay.chances[player], hearsay.value[player] - 0.3) + 0.05 * draw()

    return sorted(question.players, key=risk)[: question.most]


def mark(mind: Mind, question: Question) -> Answer:
    enemy = mind.worst_enemy(question.players)
    return enemy if mind.hostility[enemy] > (0 if mind.pack else 1.2 * mind.usual_suspicion) else None
