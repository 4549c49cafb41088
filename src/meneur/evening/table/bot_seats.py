"""Bots at the table: in single seats, or playing a whole step."""

from collections.abc import Iterable, Mapping
from functools import partial
from random import Random

from meneur.bots import Claim, smart_answer
from meneur.bots.ballots import collect, deciders, settled
from meneur.bots.debate import Debate
from meneur.engine.catalogue import CARDS
from meneur.engine.model.commands import Reply
from meneur.engine.model.questions import Answer, Question
from meneur.evening import facts, timeline
from meneur.evening.state import State
from meneur.evening.table import ballots, chat


def is_bot(state: State, village: int, player: int) -> bool:
    return player in state.devices.bots or village in state.options.bot_villages


def take_turns(state: State, village: int) -> None:
    """The village's bots speak, if a debate has opened, and cast whatever they have to."""
    question = ballots.open_question(state, village)
    if question.kind == "debate":
        _talk(state, village, question)
    for player in deciders(question):
        if player in state.devices.bots and player not in ballots.cast_so_far(state, village):
            ballots.cast(state, village, player, _answer_of(state, village, player))


def play_step(state: State, village: int) -> None:
    """Bots answer the open question for all who have not."""
    question = ballots.open_question(state, village)
    if question.kind == "debate":
        _talk(state, village, question)
    so_far = ballots.cast_so_far(state, village)

    def ballot_of(player: int) -> Answer:
        return so_far[player] if player in so_far else _answer_of(state, village, player)

    answer = collect(question, ballot_of, _lot(state, village))
    timeline.play(state, Reply(village, state.game.token(village), answer))


def settle(state: State, village: int, so_far: Mapping[int, Answer]) -> Answer:
    """The answer that these ballots make, or a lot if nobody has decided and somebody must."""
    return settled(ballots.open_question(state, village), so_far, _lot(state, village))


def _lot(state: State, village: int) -> Random:
    return state.chance("lot", village, state.game.token(village))


def _answer_of(state: State, village: int, player: int) -> Answer:
    chance = state.chance("bot", player, state.game.token(village))
    return smart_answer(state.game.player_view(player), _said_in(state, village), chance)


def _said_in(state: State, village: int) -> list[Claim]:
    claims = (message.claim for message in state.chat.messages.values())
    return [claim for claim in claims if claim and claim.village == village]


def sayable(state: State, village: int, player: int) -> list[Claim]:
    """What he may tell the bots, who read no text. Any of it may be a lie, so the list is no secret."""
    public = state.game.public_view()
    here = public.villages[village]
    if not (here.step and here.step.kind == "debate" and _living_bots(state, village)):
        return []
    living = [seat.id for seat in here.seats if seat.alive]
    if player not in living:
        return []
    said = partial(Claim, player, village, here.day)
    cards = dict.fromkeys(card for each in public.villages for card in each.deck or CARDS)
    return [
        *(said(kind, other) for kind in ("suspect", "wolf", "clear") for other in living if other != player),
        *(said("card", None, card) for card in cards),
    ]


def tell(state: State, claim: Claim) -> None:
    """A player speaks in the debate, and the bots may answer."""
    chat.check_pace(state, claim.speaker)
    _say(state, [claim], by_a_person=True)
    _say(state, _debate(state, claim.village).after_claim(claim))


def _living_bots(state: State, village: int) -> list[int]:
    seats = state.game.public_view().villages[village].seats
    return [seat.id for seat in seats if seat.alive and is_bot(state, village, seat.id)]


def _talk(state: State, village: int, debate: Question) -> None:
    """The bots open the day's debate. After that, a holder speaks when his power has been used."""
    now = facts.Spoke(village, state.game.progress()[village].day, tuple(deciders(debate)))
    last = state.chat.spoke.get(village)
    if last == now or not _living_bots(state, village):
        return
    state.record(now)
    if last is None or last.day != now.day:
        _say(state, _debate(state, village).opening())
        return
    for holder in last.holders:
        if holder not in now.holders:
            _say(state, _debate(state, village).after_power(holder))


def _debate(state: State, village: int) -> Debate:
    bots, said = _living_bots(state, village), _said_in(state, village)
    chance = state.chance("speech", village, state.game.progress()[village].day, len(said))
    return Debate([state.game.player_view(bot) for bot in bots], said, chance)


def _say(state: State, claims: Iterable[Claim], *, by_a_person: bool = False) -> None:
    for claim in claims:
        present = tuple(seat.id for seat in state.game.public_view().villages[claim.village].seats)
        channel = chat.village_channel(claim.village)
        state.record(
            facts.Message(channel, present, claim.speaker, state.now, claim=claim, by_a_person=by_a_person)
        )
