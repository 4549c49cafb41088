"""By day the console is read over the GM's shoulder, so its looks must depend on nothing secret."""

from meneur.engine.model.questions import Question
from meneur.engine.views import GmView

ASK_APART = "ask:"  # before an offer's kind: it is to be put as a step of its own


def offer_values(game: GmView) -> dict[str, str]:
    """One button for each kind of offer, whether nobody, one player or several could take it."""
    values = {}
    for kind in sorted({*(offer.kind for offer in game.offers), *game.feigned_offers}):
        keys = [offer.key for offer in game.offers if offer.kind == kind]
        values[kind] = keys[0] if len(keys) == 1 else ASK_APART + kind
    return values


def spared_lover(game: GmView, question: Question) -> int | None:
    """The seat that only love bars the decider from naming. Dimmed, it would give the couple away."""
    if question.poll or len(question.deciders) != 1 or question.deciders[0] not in game.secrets:
        return None
    decider = question.deciders[0]
    village = game.public.villages[game.village]
    barred = [seat for seat in village.seats if seat.alive and seat.id not in (decider, *question.players)]
    if question is not game.step and game.public.settings.vagabonds_immune:
        barred = [seat for seat in barred if seat.building]  # all know that a day power needs a door
    lover = game.secrets[decider].lover
    return lover if [seat.id for seat in barred] == [lover] else None


def may_have_secrets(game: GmView, question: Question) -> bool:
    """Whether, by what is public, there could be something to read: a death is what sets secrets off."""
    if question.kind == "ending":
        return False
    dead = {seat.id for seat in game.public.villages[game.village].seats if not seat.alive}
    has_died = any(event.public and event.data.get("player") in dead for event in game.recent)
    is_back = any(event.kind == "revived" for event in game.recent)
    return has_died or is_back or question.secret or question.kind == "handover"
