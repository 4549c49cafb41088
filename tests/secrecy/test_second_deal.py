"""Two games that differ only by a deal that was taken back look the same to everyone from then on."""

import pytest

from meneur.evening import Opening
from meneur.evening.actions import gm, organiser, player
from meneur.evening.actors import Gm
from meneur.evening.options import Options
from tests.support.scenes import NAMES
from tests.support.set_ups import OWNER, SetUp

pytestmark = pytest.mark.secrecy


def token(game):
    return game.evening.console(Gm(0)).game.token


def test_nothing_of_the_first_deal_shows_in_the_second():
    def dealt_twice(first_seed):
        game = SetUp(12, options=Options(chat=True), extra=["thief", "sectarian"])
        phones = [game.join(name) for name in NAMES[:12]]
        game.do(organiser.Deal(first_seed))
        card = game.evening.phone(phones[0]).me.card
        game.do(player.Say("village", f"I am {card}"), phones[0])
        game.do(gm.Correct(token(game), "remark", 0, text=card), Gm(0))
        game.do(gm.AnswerStep(token(game)), Gm(0))
        seen = [game.evening.phone(phone).me.card for phone in phones]
        game.reopen()
        between = shown(game, phones)
        game.do(organiser.Deal(7))
        for _ in range(6):
            game.do(gm.LetBotsPlay(token(game)), Gm(0))
        game.do(gm.UndoStep(token(game)), Gm(0))
        after = shown(game, phones)
        game.restart()
        assert shown(game, phones) == after
        Opening.of_record(record := game.evening.record(OWNER))
        return seen, (between, after, record)

    def shown(game, phones):
        evening = game.evening
        return [
            evening.screen(),
            evening.console(Gm(0)),
            evening.overview(OWNER),
            *map(evening.phone, phones),
        ]

    (one, left_by_one), (other, left_by_other) = dealt_twice(1), dealt_twice(2)
    assert one != other
    assert left_by_one == left_by_other
