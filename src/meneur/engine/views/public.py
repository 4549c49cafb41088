"""The public face of a village."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from meneur.engine.mechanics.deaths import LEFT
from meneur.engine.mechanics.houses import empty_houses
from meneur.engine.model.events import Event
from meneur.engine.model.questions import Question
from meneur.engine.model.setup import VillageSetup
from meneur.engine.model.state import PLAYING, Village
from meneur.engine.views.shapes import SeatView, VillageView

_seat_view = lru_cache(maxsize=2048)(SeatView)  # few seats change from one view to the next


def is_public(village: Village, question: Question | None) -> bool:
    return not (question is None or village.hour == "night" or question.secret or question.kind == "ending")


def village_view(
    village: Village,
    dealt: VillageSetup,
    question: Question | None,
    chronicle: Sequence[Event],
) -> VillageView:
    world = village.world
    over = world.over
    # As it was dealt: a card that a correction adds would tell what that player holds.
    deck = sorted([seat.card for seat in dealt.seats] + [*dealt.spare])
    return VillageView(
        village.index,
        village.name,
        village.day,
        village.hour,
        village.outcome,
        tuple(winner for winner in village.winners if over or world.players[winner].alive),
        _seats(village, over=over),
        village.captain if village.resident(village.captain) else None,
        village.has_buildings,
        tuple(empty_houses(village)) if village.seats else (),
        None if village.settings.deck_is_secret and not over else tuple(deck),
        tuple(village.stage),
        tuple(village.group),
        _public_part(question) if question and is_public(village, question) else None,
        tuple(chronicle),
        village.on_points,
    )


def _seats(village: Village, *, over: bool) -> tuple[SeatView, ...]:
    today, has_ended = village.today, village.outcome != PLAYING
    exiles, deserts = (today.expelled, today.captain_exile, today.council_exile), today.desert_to is not None
    seats = [
        _seat_view(
            player.id,
            player.name,
            player.alive,
            player.card if over or (has_ended and player.alive) else player.shown,
            player.building,
            player.building_spent,
            player.immune,
            player.voteless,
            player.id in today.newcomers,
            player.alive and (deserts or player.id in exiles),
            player.cause == LEFT,
            today.marks.count(player.id),
        )
        for player in map(village.world.players.__getitem__, village.seats)
    ]
    return tuple(seats)


def _public_part(question: Question) -> Question:
    if question.poll:
        return replace(question, poll=replace(question.poll, spared={})) if question.poll.spared else question
    # Whom one player may name can depend on whom he loves.
    return replace(question, players=(), powers=())


def own_part(question: Question, player: int) -> Question | None:
    """The question as this player may see it, if he has a say in it."""
    if question.shape == "powers":
        powers = [power for power in question.powers if player in power.deciders]
        return replace(question, deciders=(player,), powers=powers) if powers else None
    if player not in question.deciders:
        return None
    if question.poll and question.poll.spared:
        spared = {voter: lover for voter, lover in question.poll.spared.items() if voter == player}
        return replace(question, poll=replace(question.poll, spared=spared))
    return question
