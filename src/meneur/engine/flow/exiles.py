"""Desertion or exiles, and the wait for the convoy."""

from meneur.engine.mechanics.asking import ask_player, cue, ids
from meneur.engine.mechanics.circle import circle
from meneur.engine.mechanics.routes import are_neighbours
from meneur.engine.mechanics.votes import assembly, council, day_poll, decide, elect
from meneur.engine.model.questions import Flow, Question
from meneur.engine.model.state import Player, Village


def name_exiles(village: Village) -> Flow[None]:
    """Never returns: the convoy starts each village's next flow."""
    today = village.today
    _forget_lapsed_choices(village)
    if village.others_in_play:
        if "desert" not in today.decided and _is_dwindling(village):
            yield from _offer_desertion(village)
            today.decided += ("desert",)
        if today.desert_to is None:
            yield from _ask_for_exiles(village)
    if village.world.narrated:
        yield cue("ready")
    yield Question("convoy", "wait", ())


def depends_on_others(village: Village, question: Question) -> bool:
    """Whether this open question must be built again, now that another village has left play."""
    if question.kind == "desert":
        return True
    return question.kind in ("captain_exile", "council_exile") and not village.others_in_play


def _forget_lapsed_choices(village: Village) -> None:
    """A correction may have taken an exile away, or made the captain's exile captain."""
    today = village.today
    lapsed = []
    exile = today.captain_exile
    if exile is not None and (not village.resident(exile) or exile == village.captain):
        today.captain_exile = None
        lapsed.append("captain_exile")
    if today.council_exile is not None and not village.resident(today.council_exile):
        today.council_exile = None
        lapsed.append("council_exile")
    today.decided = tuple(kind for kind in today.decided if kind not in lapsed)


def _is_dwindling(village: Village) -> bool:
    settings = village.settings
    counted = [
        player for player in village.living if settings.desertion_counts == "living" or not player.wolf
    ]
    return settings.desertion_at > 0 and len(counted) <= settings.desertion_at


def _neighbours(village: Village) -> list[Village]:
    villages, routes = village.world.villages, village.settings.routes
    in_play, names = [villages[index] for index in village.others_in_play], [each.name for each in villages]
    return [o for o in in_play if len(in_play) == 1 or are_neighbours(routes, names, village.index, o.index)]


def _offer_desertion(village: Village) -> Flow[None]:
    refuges = {other.name: other.index for other in _neighbours(village)}
    question = Question(
        "desert", "option", ids(assembly(village)), (), True, day_poll(village), list(refuges)
    )
    refuge = yield from decide(village, question)
    if refuge is not None:
        village.today.desert_to = refuges[refuge]
        village.announce("will_desert", village=refuges[refuge])


def _staying(village: Village) -> list[Player]:
    leaving = (village.today.captain_exile, village.today.council_exile)
    return [player for player in circle(village) if player.id not in leaving]


def _ask_for_exiles(village: Village) -> Flow[None]:
    today = village.today
    captain = village.resident(village.captain)
    if captain and not today.rebels and "captain_exile" not in today.decided:
        among = [player for player in _staying(village) if player is not captain]
        exile = yield from ask_player(village, "captain_exile", captain, among)
        today.decided += ("captain_exile",)
        if exile:
            today.captain_exile = exile.id
            village.announce("captain_exiled", player=captain.id, target=exile.id)
    voters = council(village)
    if not voters and village.settings.council_without_farms == "everyone":
        voters = assembly(village)
    if voters and "council_exile" not in today.decided and len(_staying(village)) > 1:
        exile = yield from elect(village, "council_exile", voters, _staying(village))
        today.decided += ("council_exile",)
        if exile:
            today.council_exile = exile.id
            village.announce("council_exiled", target=exile.id)
