"""Phones before the deal, and from one game to the next: nobody is lost, and no ghost is dealt a card."""

import pytest

from meneur.engine.model.errors import Illegal, Stale
from meneur.evening import Evening
from meneur.evening.actions import door, gm, organiser, player, setup, staff
from meneur.evening.actors import Forbidden, Gm, Organiser, Player, Visitor
from meneur.evening.draft import undoing
from meneur.evening.table import devices
from tests.support.scenes import NAMES
from tests.support.staging import opened, state_of

OWNER, SIX = Organiser("owner"), tuple(NAMES[:6])


class Lobby:
    def __init__(self, evening=None):
        self.evening = evening or opened()
        if evening is None:
            self.do(setup.AddPlayers(SIX))

    def do(self, action, actor=OWNER):
        return self.evening.apply(actor, action, 1000)

    def join(self, action):
        return Player(self.do(action, Visitor()))

    def seen(self, phone):
        view = self.evening.phone(phone)
        return view.state, view.name

    def dealt(self):
        self.do(organiser.Deal(1))
        return sorted(state_of(self.evening).names.values())

    def again(self):
        self.do(organiser.StopGame())
        return Lobby(Evening.open("next", "owner", "pepper", 1000, self.evening.sequel(OWNER)))


@pytest.mark.parametrize("is_approved_in_time", [True, False])
def test_a_lost_phone_is_replaced_with_the_organisers_consent(is_approved_in_time):
    lobby = Lobby()
    lost, new = lobby.join(player.JoinLobby("Eva")), lobby.join(player.AskForName("eva"))
    assert (lobby.seen(lost), lobby.seen(new)) == (("lobby", "Eva"), ("asking", "Eva"))
    if not is_approved_in_time:
        assert lobby.dealt() == sorted(SIX)
        assert lobby.evening.phone(new).me is None
    lobby.do(staff.DecideOnPhone(new.phone, True))
    if is_approved_in_time:
        assert lobby.dealt() == sorted(SIX)
    assert (lobby.seen(new), lobby.evening.phone(new).me.id) == (("seated", "Eva"), 4)
    with pytest.raises(Forbidden):
        lobby.seen(lost)


def test_a_freed_name_stays_on_the_list_for_another_phone():
    lobby = Lobby()
    lobby.do(staff.DecideOnPhone(lobby.join(player.JoinLobby("Eva")).phone, False))
    assert lobby.seen(lobby.join(player.AskForName("Eva"))) == ("lobby", "Eva")
    assert lobby.dealt() == sorted(SIX)


def test_a_request_follows_a_renaming_and_a_refused_phone_can_choose_again():
    lobby = Lobby()
    lobby.join(player.JoinLobby("Eva"))
    phone = lobby.join(player.AskForName("Eva"))
    lobby.do(setup.RenamePlayer("Eva", "Ève"))
    assert lobby.seen(phone) == ("asking", "Ève")
    lobby.do(staff.DecideOnPhone(phone.phone, False))
    with pytest.raises(Illegal):
        lobby.do(player.TakeOtherName("Ève"), phone)
    lobby.do(player.TakeOtherName("Dan"), phone)
    assert lobby.seen(phone) == ("lobby", "Dan")


@pytest.mark.parametrize(
    ("first", "corrections", "added"),
    [
        ("Anna", ["Ana"], []),
        ("Anna", ["Annie", "ana"], []),
        ("Zoe", ["Zoé"], ["Zoé"]),
        ("Ben", ["Zoé"], ["Zoé"]),
        ("Ben", ["Zoé", "Ben", "ben"], []),
    ],
)
def test_a_name_that_a_phone_had_added_goes_when_it_is_corrected(first, corrections, added):
    lobby = Lobby()
    phone = lobby.join(player.JoinLobby(first))
    for typed in corrections:
        lobby.do(player.TakeOtherName(typed, is_listed=False), phone)
    assert lobby.seen(phone)[1].lower() == corrections[-1].lower()
    assert lobby.dealt() == sorted([*SIX, *added])
    with pytest.raises(Stale):
        lobby.do(player.TakeOtherName("Dan"), phone)


def test_a_name_tapped_by_mistake_is_not_left_ticked_as_here():
    lobby = Lobby()
    lobby.do(door.Tick(["Dan"], False))
    lobby.do(player.TakeOtherName("Ana"), lobby.join(player.JoinLobby("Dan")))
    assert "Dan" not in lobby.dealt()


@pytest.mark.parametrize("slip", ["Anna", "Dan"])
def test_the_organisers_undo_brings_no_corrected_name_back(slip):
    lobby = Lobby()
    lobby.do(door.Tick(["Dan"], False))
    phone = lobby.join(player.JoinLobby(slip))
    lobby.do(setup.AddPlayers(["Yann"]))
    lobby.do(player.TakeOtherName("Zoé", is_listed=False), phone)
    lobby.do(door.UndoEdit(undoing.last_edit(state_of(lobby.evening)).token))
    assert lobby.dealt() == ["Ana", "Ben", "Cloé", "Eva", "Fil", "Zoé"]


def test_no_two_requests_have_the_same_code():
    lobby = Lobby()
    lobby.dealt()
    phones = [lobby.join(player.AskForSeat(2)) for _ in range(devices.MOST_REQUESTS)]
    codes = [lobby.evening.phone(phone).code for phone in phones]
    assert len(set(codes)) == len(codes)
    assert [device.code for device in lobby.evening.console(Gm(0)).devices] == codes


def test_waiting_phones_follow_to_the_next_game():
    lobby = Lobby()
    seated = lobby.join(player.JoinLobby("Ana"))
    lobby.dealt()
    rival, alone, refused, late = (lobby.join(player.AskForSeat(seat)) for seat in (0, 1, 2, 3))
    lobby.do(staff.DecideOnPhone(refused.phone, False))
    lobby.do(gm.Correct(state_of(lobby.evening).game.token(0), "leave", 3), Gm(0))
    following = lobby.again()
    assert [following.seen(phone) for phone in (seated, rival, alone, refused, late)] == [
        ("lobby", "Ana"),
        ("asking", "Ana"),
        ("lobby", "Ben"),
        ("unseated", "Cloé"),
        ("unseated", "Dan"),
    ]


def test_only_those_who_were_dealt_in_as_bots_are_bots_in_the_next_game():
    lobby = Lobby()
    lobby.do(setup.AddBots(8))
    bots = state_of(lobby.evening).draft.bots
    lobby.dealt()
    lobby.do(organiser.FillWithBots())
    draft = state_of(lobby.again().evening).draft
    assert (draft.names, draft.bots) == ((*SIX, *bots), bots)


@pytest.mark.parametrize(("turnout", "villages"), [(12, 1), (40, 2), (50, 3), (70, 3)])
def test_with_no_list_the_villages_follow_those_who_join(turnout, villages):
    lobby = Lobby(opened())
    for number in range(turnout):
        lobby.join(player.JoinLobby(f"Player {number}"))
    assert len(state_of(lobby.evening).draft.circles) == villages
    assert len(lobby.dealt()) == turnout


def test_one_who_joins_a_listed_table_moves_nobody():
    lobby = Lobby(opened())
    lobby.do(setup.AddPlayers(tuple(NAMES[:23])))
    (before,) = state_of(lobby.evening).draft.circles
    lobby.join(player.JoinLobby("Latecomer"))
    assert state_of(lobby.evening).draft.circles == ((*before, "Latecomer"),)


def test_a_listed_name_typed_without_its_accents_adds_no_ghost():
    lobby = Lobby()
    assert lobby.seen(lobby.join(player.JoinLobby("cloe"))) == ("lobby", "Cloé")
    assert lobby.dealt() == sorted(SIX)
