"""Bots at the table: in single seats, or playing a whole step."""

from dataclasses import replace
from functools import partial

from meneur.bots import Claim, random_answer, smart_answer, speak
from meneur.engine.catalogue import CARDS
from meneur.engine.model.answers import checked
from meneur.engine.model.commands import Reply
from meneur.engine.model.errors import Illegal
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
        _open_debate(state, village)
    for player in ballots.deciders(question):
        if player in state.devices.bots and player not in ballots.cast_so_far(state, village):
            ballots.cast(state, village, player, _answer_of(state, village, player))


def play_step(state: State, village: int) -> None:
    """Bots answer the open question for all who have not."""
    question = ballots.open_question(state, village)
    if question.kind == "debate":
        _open_debate(state, village)
    so_far = dict(ballots.cast_so_far(state, village))
    for player in ballots.deciders(question):
        if player not in so_far:
            so_far[player] = _answer_of(state, village, player)
    answer = legal_or_drawn(state, village, question, ballots.gathered(question, so_far))
    timeline.play(state, Reply(village, state.game.token(village), answer))


def legal_or_drawn(state: State, village: int, question: Question, answer: Answer) -> Answer:
    """Where nobody has decided and somebody must, a lot does."""
    try:
        return checked(question, answer)
    except Illegal:
        chance = state.chance("lot", village, state.game.token(village))
        return random_answer(replace(question, may_pass=False), chance)


def _answer_of(state: State, village: int, player: int) -> Answer:
    chance = state.chance("bot", player, state.game.token(village))
    return smart_answer(state.game.player_view(player), _heard(state, player), chance)


def _heard(state: State, player: int) -> list[Claim]:
    return [each.claim for each in state.chat.messages.values() if each.claim and player in each.audience]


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
    _say(state, claim, by_a_person=True)
    _go_round(state, claim.village)


def _living_bots(state: State, village: int) -> list[int]:
    seats = state.game.public_view().villages[village].seats
    return [seat.id for seat in seats if seat.alive and is_bot(state, village, seat.id)]


def _open_debate(state: State, village: int) -> None:
    day = state.game.progress()[village].day
    if state.chat.spoke.get(village) != day and _living_bots(state, village):
        state.record(facts.Spoke(village, day))
        for _ in range(2):  # a second time, for each to answer those who spoke after him
            _go_round(state, village)


def _go_round(state: State, village: int) -> None:
    day = state.game.progress()[village].day
    for bot in _living_bots(state, village):
        chance = state.chance("speech", bot, day)
        for claim in speak(state.game.player_view(bot), _heard(state, bot), chance):
            _say(state, claim)


def _say(state: State, claim: Claim, *, by_a_person: bool = False) -> None:
    present = tuple(seat.id for seat in state.game.public_view().villages[claim.village].seats)
    channel = chat.village_channel(claim.village)
    state.record(
        facts.Message(channel, present, claim.speaker, state.now, claim=claim, by_a_person=by_a_person)
    )
