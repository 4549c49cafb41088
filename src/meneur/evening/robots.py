"""Bots at the table: in single seats, or playing a whole step."""

from dataclasses import replace
from functools import partial

from meneur.bots import Claim, random_answer, smart_answer, speak
from meneur.engine.catalogue import CARDS
from meneur.engine.model.answers import checked
from meneur.engine.model.commands import Reply
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.questions import Answer, Question
from meneur.evening import ballots, chat, facts
from meneur.evening.evening import Evening


def is_bot(evening: Evening, village: int, player: int) -> bool:
    return player in evening.bots or village in evening.options.bot_villages


def take_turns(evening: Evening, village: int) -> None:
    """The village's bots speak, if a debate has opened, and cast whatever they have to."""
    question = ballots.open_question(evening, village)
    if question.kind == "debate":
        _open_debate(evening, village)
    for player in ballots.deciders(question):
        if player in evening.bots and player not in evening.ballots(village):
            ballots.cast(evening, village, player, _answer_of(evening, village, player))


def play_step(evening: Evening, village: int) -> None:
    """Bots answer the open question for all who have not."""
    question = ballots.open_question(evening, village)
    if question.kind == "debate":
        _open_debate(evening, village)
    so_far = dict(evening.ballots(village))
    for player in ballots.deciders(question):
        if player not in so_far:
            so_far[player] = _answer_of(evening, village, player)
    answer = legal_or_drawn(evening, village, question, ballots.gathered(question, so_far))
    evening.play(Reply(village, evening.game.token(village), answer))


def legal_or_drawn(evening: Evening, village: int, question: Question, answer: Answer) -> Answer:
    """Where nobody has decided and somebody must, a lot does."""
    try:
        return checked(question, answer)
    except Illegal:
        chance = evening.chance("lot", village, evening.game.token(village))
        return random_answer(replace(question, may_pass=False), chance)


def _answer_of(evening: Evening, village: int, player: int) -> Answer:
    chance = evening.chance("bot", player, evening.game.token(village))
    return smart_answer(evening.game.player_view(player), _heard(evening, player), chance)


def _heard(evening: Evening, player: int) -> list[Claim]:
    return [message.claim for message in evening.messages if message.claim and player in message.audience]


def sayable(evening: Evening, village: int, player: int) -> list[Claim]:
    """What he may tell the bots, who read no text. Any of it may be a lie, so the list is no secret."""
    public = evening.game.public_view()
    here = public.villages[village]
    if not (here.step and here.step.kind == "debate" and _living_bots(evening, village)):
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


def tell(evening: Evening, claim: Claim) -> None:
    """A player speaks in the debate, and the bots may answer."""
    if claim not in sayable(evening, claim.village, claim.speaker):
        raise Stale("error.stale")
    chat.check_pace(evening, claim.speaker)
    _say(evening, claim)
    _go_round(evening, claim.village)


def _living_bots(evening: Evening, village: int) -> list[int]:
    seats = evening.game.public_view().villages[village].seats
    return [seat.id for seat in seats if seat.alive and is_bot(evening, village, seat.id)]


def _open_debate(evening: Evening, village: int) -> None:
    day = evening.game.progress()[village].day
    if evening.spoke.get(village) != day and _living_bots(evening, village):
        evening.record(facts.Spoke(village, day))
        for _ in range(2):  # a second time, for each to answer those who spoke after him
            _go_round(evening, village)


def _go_round(evening: Evening, village: int) -> None:
    day = evening.game.progress()[village].day
    for bot in _living_bots(evening, village):
        chance = evening.chance("speech", bot, day)
        for claim in speak(evening.game.player_view(bot), _heard(evening, bot), chance):
            _say(evening, claim)


def _say(evening: Evening, claim: Claim) -> None:
    present = tuple(seat.id for seat in evening.game.public_view().villages[claim.village].seats)
    channel = chat.village_channel(claim.village)
    evening.record(facts.Message(channel, present, claim.speaker, evening.now, claim=claim))
