"""Bots at the table: in single seats, or playing a whole step."""

from dataclasses import replace

from meneur.bots import Claim, random_answer, smart_answer, speak
from meneur.engine.model.answers import checked
from meneur.engine.model.commands import Reply
from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Answer, Question
from meneur.evening import ballots, chat, facts
from meneur.evening.evening import Evening


def is_bot(evening: Evening, village: int, player: int) -> bool:
    return player in evening.bots or village in evening.options.bot_villages


def take_turns(evening: Evening, village: int) -> None:
    """The village's bots speak, if a debate has opened, and cast whatever they have to."""
    question = ballots.open_question(evening, village)
    if question.kind == "debate":
        _speak(evening, village)
    for player in ballots.deciders(question):
        if player in evening.bots and player not in evening.ballots(village):
            ballots.cast(evening, village, player, _answer_of(evening, village, player))


def play_step(evening: Evening, village: int) -> None:
    """Bots answer the open question for all who have not."""
    question = ballots.open_question(evening, village)
    if question.kind == "debate":
        _speak(evening, village)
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


def _speak(evening: Evening, village: int) -> None:
    view = evening.game.public_view().villages[village]
    bots = [seat.id for seat in view.seats if seat.alive and is_bot(evening, village, seat.id)]
    if not bots or evening.spoke.get(village) == view.day:
        return
    evening.record(facts.Spoke(village, view.day))
    present = tuple(seat.id for seat in view.seats)
    for bot in bots * 2:  # a second time round, to answer those who spoke after him
        chance = evening.chance("speech", bot, view.day)
        for claim in speak(evening.game.player_view(bot), _heard(evening, bot), chance):
            evening.record(
                facts.Message(chat.village_channel(village), present, bot, evening.now, claim=claim)
            )
