"""A game's commands: tokens, offers, confirmation, undo, rewind and stop."""

import doctest

import pytest

from meneur import Convoy, Correction, Refusal, Reply, Undo
from meneur.engine import game as game_module
from meneur.engine.game import WouldEnd
from meneur.engine.model.commands import Rewind, Stop
from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.roles.bear_tamer import BearTamer
from tests.engine.tabletop import convoy, village, villages

TABLE = "Ana wolf_father, Ben little_girl, Cloé servant, Dan, Eva"
AMONT = "Ana werewolf *, Ben, Cloé, Dan, Eva"
AVAL = "Gus werewolf, Hana *, Ivo, Jade, Karl"


def reply(room, answer=None, offers=None):
    return Reply(room.index, room.view.token, room.by_id(answer), offers)


def test_the_example_in_the_docstring_holds():
    failed, attempted = doctest.testmod(game_module)
    assert attempted and not failed


def test_a_double_tap_acts_once():
    room = village(TABLE)
    tap = reply(room)
    room.game.apply(tap)
    with pytest.raises(Stale):
        room.game.apply(tap)
    assert len(room.game.log) == 1


def test_an_undo_and_a_correction_are_not_repeated_either():
    room = village(TABLE).until("wolves")
    for command in (
        lambda token: Undo(0, token),
        lambda token: Correction(0, token, "potion", option="life"),
    ):
        tap = command(room.view.token)
        room.game.apply(tap)
        with pytest.raises(Stale):
            room.game.apply(tap)


def test_a_token_is_never_used_again():
    room = village(TABLE).until("wolves")
    tokens = [room.view.token]
    for _ in range(3):
        tokens += [room.answer("Dan").view.token, room.undo().view.token]
    assert len(set(tokens)) == len(tokens)


def test_one_villages_play_does_not_spoil_anothers_token():
    amont, aval = villages(AMONT, AVAL)
    tap = reply(aval.until("wolves"), "Ivo")
    amont.night().undo()
    amont.game.apply(tap)
    assert aval.view.forecast == {aval.id("Ivo"): "wolves"}


def test_a_token_says_nothing_of_how_busy_another_village_has_been():
    (busy, beside_it), (_, alone) = villages(AMONT, AVAL), villages(AMONT, AVAL)
    busy.night()
    assert beside_it.until("wolves").view.token == alone.until("wolves").view.token


def test_a_withdrawn_question_spoils_its_token():
    amont, aval = villages(AMONT, AVAL)
    tap = reply(amont.until("captain_exile"), "Ben")
    aval.day(hanging="Gus")
    with pytest.raises(Stale):
        amont.game.apply(tap)


def test_offers_ride_on_the_step_before_them():
    room = village(TABLE).until("wolves")
    assert [offer.key for offer in room.view.offers] == ["little_girl:1", "infect:0"]
    room.game.apply(reply(room, "Dan", ["little_girl:1", "infect:0"]))
    assert (room.wolves, room.step) == (["Ana", "Ben"], "recap")
    assert (room.undo().wolves, room.step) == (["Ana"], "wolves")


def test_offers_that_are_not_listed_are_passed():
    room = village(TABLE).until("hanging")
    room.game.apply(reply(room, "Dan", []))
    assert (room.seat("Dan").card, room.step) == ("villager", "nightfall")


def test_the_servant_takes_the_card_with_the_vote():
    room = village(TABLE).until("hanging")
    room.game.apply(reply(room, "Ben", ["servant:2"]))
    assert room.secrets("Cloé").card == "little_girl"


def test_an_offer_that_does_not_come_refuses_the_whole_reply():
    room = village(TABLE).until("wolves")
    before = room.view
    with pytest.raises(Illegal, match="offer_not_open"):
        room.game.apply(reply(room, None, ["infect:0"]))
    assert room.view == before


def test_a_tap_that_would_end_the_village_must_be_confirmed():
    room = village(AMONT).until("hanging")
    before, tap = room.view, reply(room, "Ana")
    with pytest.raises(WouldEnd):
        room.game.apply(tap, confirmed=False)
    assert room.view == before
    room.game.apply(tap)
    assert (room.step, room.outcome) == ("ending", "playing")
    assert room.answer().outcome == "village"


def test_any_other_tap_needs_no_confirmation():
    room = village(AMONT).until("hanging")
    room.game.apply(reply(room, "Ben"), confirmed=False)
    assert room.dead == {"Ben": "hanging"}


def test_undo_says_what_it_takes_back_and_whether_players_saw_it():
    room = village(AMONT).until("hanging")
    assert not room.view.undo.shown
    undo = room.answer("Ben").view.undo
    assert (undo.kind, undo.answer, undo.shown) == ("hanging", room.id("Ben"), True)


def test_undo_goes_back_from_the_end_to_the_very_start():
    room = village(TABLE)
    start = room.public
    room.day(wolves="Dan").day(hanging="Ana")
    while room.view.undo:
        room.undo()
    assert room.public == start
    with pytest.raises(Illegal, match="nothing_to_undo"):
        room.undo()


def test_undoing_a_villages_end_reopens_the_others_exile():
    amont, aval = villages(AMONT, AVAL)
    amont.until("hanging")
    aval.day(hanging="Gus")
    assert amont.day().step == "convoy"
    aval.undo()
    assert amont.step == "captain_exile"


def after_the_convoy():
    amont, aval = villages(AMONT, AVAL)
    amont.day(captain_exile="Ben")
    convoy(aval.day(captain_exile="Ivo"))
    return amont, aval


def test_one_village_cannot_undo_a_convoy():
    amont, _ = after_the_convoy()
    with pytest.raises(Illegal, match="nothing_to_undo"):
        amont.undo()


def test_a_rewind_takes_back_the_convoy_and_all_since_and_does_so_once():
    amont, aval = after_the_convoy()
    aval.night(wolves="Ben")
    rewind = Rewind(amont.game.rewind_token)
    amont.game.apply(rewind)
    assert "Ben" in amont.living and aval.dead == {}
    assert (amont.step, aval.step) == ("ready", "ready")
    with pytest.raises(Stale):
        amont.game.apply(rewind)


def test_there_is_nothing_to_rewind_before_a_convoy():
    game = village(TABLE).game
    with pytest.raises(Refusal):
        game.apply(Rewind(game.rewind_token))


def test_a_stop_ends_the_villages_in_play_and_can_be_rewound():
    amont, aval = villages(AMONT, AVAL)
    aval.day(hanging="Gus")
    game = amont.until("wolves").game
    game.apply(Stop())
    assert (amont.outcome, aval.outcome, game.over) == ("stopped", "village", True)
    for command in (Stop(), Convoy(), Reply(0, game.token(0))):
        with pytest.raises(Illegal):
            game.apply(command)
    game.apply(Rewind(game.rewind_token))
    assert amont.step == "wolves"


def test_a_rule_that_raises_drops_the_command_and_loses_nothing(monkeypatch):
    room = village(TABLE).until("recap", wolves="Dan")
    before, tap = (room.view, list(room.game.log)), reply(room)
    with monkeypatch.context() as patch:
        patch.setattr(BearTamer, "at_daybreak", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            room.game.apply(tap)
    assert (room.view, room.game.log) == before
    room.game.apply(tap)
    assert room.dead == {"Dan": "wolves"}


def test_the_transcript_holds_only_the_answers_that_stand():
    room = village(AMONT).until("wolves").answer("Ben").undo().answer("Dan")
    assert [said.answer for said in room.game.transcript() if said.question.kind == "wolves"] == [
        room.id("Dan")
    ]
