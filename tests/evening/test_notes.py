"""A player's own notes and marks."""

import pytest

from meneur.engine.model.errors import Illegal
from meneur.evening.actions import gm, notes, organiser, staff
from meneur.evening.actors import Gm, Organiser, Player
from meneur.evening.table import devices
from meneur.evening.table import notes as notebooks
from tests.support.evenings import Room

BEN, GM, OWNER = 1, Gm(0), Organiser("owner")


class Scene(Room):
    def __init__(self):
        super().__init__("werewolf seer villager villager villager villager", gm=True)
        self.as_ben(notes.WriteNote("  Ana\nlies "))
        self.as_ben(notes.MarkPlayer(0, "wolf"))

    def act(self, actor, action):
        return self.evening.apply(actor, action, self.state.now)

    def as_ben(self, action):
        self.act(Player(devices.seated_phones(self.state)[BEN].id), action)

    def as_gm(self, action, *arguments, **keywords):
        self.act(GM, action(self.state.game.token(0), *arguments, **keywords))

    def new_phone(self):
        self.act(GM, staff.IssueLink(BEN))

    def notes(self, name="Ben"):
        own = self.phone(name).notes
        return [line.text for line in own.lines], own.marks


BENS = (["Ana lies"], {0: "wolf"})
BLANK = ([], {})


def test_they_outlast_a_change_of_phone_a_bot_a_restart_and_an_undo():
    scene = Scene()
    scene.as_gm(gm.AnswerStep)
    scene.as_ben(notes.WriteNote("Dan too"))
    scene.as_gm(gm.UndoStep)
    scene.act(GM, staff.SeatBot(BEN, True))
    scene.new_phone()
    scene.restart(after=1)
    assert scene.notes() == (["Ana lies", "Dan too"], {0: "wolf"})
    assert scene.notes("Ana") == BLANK


def test_erasing_twice_takes_one_note_and_a_mark_can_be_taken_off():
    scene = Scene()
    scene.as_ben(notes.WriteNote("Dan too"))
    for action in (
        notes.EraseNote(0),
        notes.WriteNote("And Eva"),
        notes.EraseNote(0),
        notes.MarkPlayer(0, None),
    ):
        scene.as_ben(action)
    assert scene.notes() == (["Dan too", "And Eva"], {})


def test_a_substitute_starts_afresh_and_an_undo_gives_the_first_his_own_back():
    scene = Scene()
    scene.as_gm(gm.Correct, "substitute", BEN, text="Zoé")
    scene.as_gm(gm.UndoStep)
    assert scene.notes() == BENS
    scene.as_gm(gm.Correct, "substitute", BEN, text="Zoé")
    scene.new_phone()
    assert scene.notes() == BLANK


def test_an_undo_never_hands_them_to_a_substitute_who_has_been_seated():
    scene = Scene()
    scene.as_gm(gm.Correct, "substitute", BEN, text="Zoé")
    scene.new_phone()
    scene.as_ben(notes.WriteNote("Zoé's"))
    scene.as_gm(gm.UndoStep)
    assert scene.notes() == (["Zoé's"], {})
    scene.new_phone()
    assert scene.notes() == BENS


def test_a_mark_on_a_latecomer_goes_with_his_arrival():
    scene = Scene()
    scene.as_gm(gm.Correct, "arrive", text="Zoé")
    scene.as_ben(notes.MarkPlayer(6, "suspect"))
    scene.as_gm(gm.UndoStep)
    assert scene.notes() == BENS


def test_no_record_holds_them():
    scene = Scene()
    assert b"lies" not in scene.evening.record(OWNER)
    scene.act(OWNER, organiser.StopGame())
    assert b"lies" not in scene.evening.record(OWNER)


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        (notes.WriteNote(" "), "notes.error.length"),
        (notes.WriteNote("x" * 301), "notes.error.length"),
        (notes.MarkPlayer(99, "wolf"), "error.correction.player"),
        (notes.WriteNote("One too many"), "notes.error.full"),
    ],
)
def test_a_refusal_loses_nothing(action, refusal, monkeypatch):
    monkeypatch.setattr(notebooks, "MOST_CHANGES_EACH", 2)
    scene = Scene()
    with pytest.raises(Illegal) as refused:
        scene.as_ben(action)
    assert (refused.value.key, scene.notes()) == (refusal, BENS)
