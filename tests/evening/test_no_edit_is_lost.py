"""A change of turnout moves nobody, whatever discards work asks first, and any edit can be undone."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meneur.engine.model.errors import Refusal, Stale
from meneur.evening.actions import door, organiser, player, setup
from meneur.evening.actors import Forbidden, Gm
from meneur.evening.draft import deck, seating
from meneur.evening.draft.draft import Draft
from meneur.evening.draft.losses import WouldDiscard, losses
from meneur.evening.draft.saved import HouseRules
from meneur.text import Wording
from tests.support.actions import KINDS, random_action
from tests.support.scenes import NAMES
from tests.support.set_ups import OWNER, SetUp


def sizes(draft):
    return [len(circle) for circle in draft.circles]


def among(circles, names):
    return [[name for name in circle if name in names] for circle in circles]


@pytest.mark.parametrize(
    ("before", "after", "villages"), [(43, 46, 3), (45, 44, 2), (23, 24, 2), (24, 23, 1)]
)
def test_a_change_of_turnout_moves_nobody_and_suggests_another_split(before, after, villages):
    old = Draft().with_names(NAMES[:before])
    new = old.with_names(NAMES[:after])
    both = NAMES[: min(before, after)]
    assert among(new.circles, both) == among(old.circles, both)
    assert (new.preset, new.obstacle(), deck.suggested_split(old)) == (old.preset, None, None)
    assert len(deck.suggested_split(new)) == villages
    taken = deck.with_villages(new, villages)
    assert (tuple(sizes(taken)), deck.suggested_split(taken)) == (deck.suggested_split(new), None)


def test_a_split_that_was_chosen_is_not_questioned_for_one_latecomer():
    two = deck.with_villages(Draft().with_names(NAMES[:48]), 2)
    assert deck.suggested_split(two.with_names(NAMES[:49])) is None


def test_no_shows_shrink_their_own_village_and_evening_out_spares_whoever_was_placed():
    draft = Draft().with_names(NAMES[:40])
    placed = draft.circles[0][-1]
    draft = seating.swapped(draft, placed, draft.circles[1][-1])
    fewer = draft.with_absent(draft.circles[0][:6])
    assert (sizes(fewer), fewer.circles[1], deck.suggested_split(fewer)) == (
        [14, 20],
        draft.circles[1],
        (17, 17),
    )
    even = deck.with_villages(fewer, 2)
    assert (sizes(even), even.circles[1][-1]) == ([17, 17], placed)


def test_a_village_that_is_emptied_stops_the_deal_and_comes_back_whole():
    draft = deck.with_card(Draft().with_names(NAMES[:30]), 1, "seer", more=False)
    emptied = draft.with_absent(draft.circles[1])
    assert (emptied.obstacle().key, deck.suggested_split(emptied)) == ("setup.error.village_size", (15,))
    assert emptied.with_absent(()) == draft


def test_another_number_of_villages_keeps_the_ends_with_their_names_and_people():
    two = deck.with_village_name(Draft().with_names(NAMES[:44]), 1, "Salle B")
    three = deck.with_villages(two, 3)
    assert [village.name for village in three.plan.villages] == ["Amont", "Bourg", "Salle B"]
    assert (three.circles[0], three.circles[2]) == (two.circles[0][:13], two.circles[1][:13])


def test_villages_too_small_for_the_deck_are_asked_about_first():
    two = Draft().with_names(NAMES[:32])
    assert losses(two, deck.with_villages(two, 3)) == ["kind_of_deck"]
    for roomy in (Draft().with_names(NAMES[:44]), deck.with_deck(two, "simple")):
        assert losses(roomy, deck.with_villages(roomy, 3)) == []


@pytest.mark.parametrize(
    ("work", "edit", "lost"),
    [
        (setup.CountCard(0, "seer", False), setup.Split(2), "deck"),
        (setup.CountBuilding(1, "farm", False), setup.ChooseDeck("light"), "deck"),
        (setup.CountCard(0, "seer", False), setup.ChoosePreset("classic"), "deck"),
        (setup.RenameVillage(1, "Salle B"), setup.Split(2), "village_names"),
        (setup.SwapSeats("Ana", "Ben"), setup.ShuffleSeats(), "seats"),
        (setup.ChangeSettings({"ties": "runoff"}), setup.UseSaved(HouseRules("multivillage")), "rules"),
        (organiser.ChangeOptions({"chat": True}), setup.UseSaved(HouseRules("multivillage")), "rules"),
    ],
)
def test_an_edit_asks_first_only_if_there_is_work_to_lose(work, edit, lost):
    SetUp(50).do(replace(edit, confirmed=False))
    game = SetUp(50)
    game.do(work)
    before = game.draft
    with pytest.raises(WouldDiscard) as asked:
        game.do(replace(edit, confirmed=False))
    assert (asked.value.values["also"], game.draft) == ([f"door.lost.{lost}"], before)
    game.do(edit)
    assert game.draft != before


def test_the_question_names_the_villages_that_would_lose_their_names():
    game = SetUp(50)
    for at, name in enumerate(["Cave", "Salon", "Grenier"]):
        game.do(setup.RenameVillage(at, name))
    with pytest.raises(WouldDiscard) as asked:
        game.do(setup.Split(2, confirmed=False))
    assert Wording("fr").refusal(asked.value).endswith("Salon.")


def test_undo_lets_back_in_the_phones_that_an_edit_sent_away():
    game = SetUp(8)
    ana = game.join("Ana")
    game.do(setup.RenamePlayer("Ana", "Anaïs"))
    game.do(setup.RemovePlayers(None))
    with pytest.raises(Forbidden):
        game.evening.phone(ana)
    game.restart()
    assert (game.undo().kind, game.evening.phone(ana).name) == ("removed", "Anaïs")
    assert (game.undo().kind, game.evening.phone(ana).name) == ("renamed", "Ana")


def test_undo_drops_nobody_who_has_joined_since():
    game = SetUp(30)
    game.do(door.Tick(["Ben"], False))
    game.do(setup.CountCard(0, "seer", False))
    game.join("Zélie"), game.join("Ben")
    seats = game.draft.circles
    game.undo(), game.undo()
    assert (game.draft.circles, game.draft.absent) == (seats, ())
    assert game.draft.plan.villages[0].cards["seer"] == 1


def test_undo_never_gives_one_name_to_two_phones():
    game = SetUp(8)
    first = game.join("Ana")
    game.do(setup.RenamePlayer("Ana", "Anaïs"))
    second = game.join("Ana")
    game.undo()
    assert [game.evening.phone(phone).name for phone in (first, second)] == ["Ana", "Ana 2"]
    game.do(setup.RemovePlayers(["Ana"]))
    again = game.join("Ana")
    game.undo()
    assert (game.evening.phone(again).name, len(game.draft.names)) == ("Ana", 9)
    with pytest.raises(Forbidden):
        game.evening.phone(first)


def test_undo_brings_back_no_name_that_its_player_has_mended_or_given_up():
    game = SetUp(8)
    zelie, ben = game.join("Zelei"), game.join("Benn")
    game.do(setup.SwapSeats("Ana", "Zelei"))
    game.do(door.NameGame("Noël"))
    game.do(player.TakeOtherName("Zélie", is_listed=False), zelie)
    game.do(player.TakeOtherName("Ben"), ben)
    seats = game.draft.circles
    game.undo()
    assert (game.draft.circles, game.draft.title, seats[0][0]) == (seats, "", "Zélie")


def test_undoing_an_untick_brings_back_a_player_who_has_mended_his_name_since():
    game = SetUp(8)
    zelie = game.join("Zelei")
    game.do(door.Tick(["Zelei"], False))
    game.do(player.TakeOtherName("Zélie", is_listed=False), zelie)
    game.undo()
    assert (game.draft.names[-1], game.draft.absent) == ("Zélie", ())


def test_a_double_tap_undoes_once():
    game = SetUp(8)
    game.do(door.NameGame("Noël"))
    token = game.undo().token
    with pytest.raises(Stale):
        game.do(door.UndoEdit(token))
    assert len(game.draft.names) == 8


ANYONE, VILLAGE, EITHER = st.sampled_from(NAMES[:14]), st.integers(0, 2), st.booleans()
SOME = st.lists(st.sampled_from(NAMES), min_size=1, max_size=12, unique=True)
TURNOUTS = st.one_of(
    st.builds(lambda n: setup.AddPlayers([f"Late {each}" for each in range(n)]), st.integers(1, 5)),
    st.builds(setup.AddBots, st.integers(4, 55)),
    st.builds(setup.RemovePlayers, SOME),
    st.builds(door.Tick, st.none() | st.lists(ANYONE, min_size=1, max_size=4), EITHER),
)
WORK = st.one_of(
    st.builds(setup.CountCard, VILLAGE, st.sampled_from(["werewolf", "witch", "seer", "raven"]), EITHER),
    st.builds(setup.CountBuilding, VILLAGE, st.just("farm"), EITHER),
    st.builds(setup.RenameVillage, VILLAGE, st.sampled_from(["Cave", "Grenier"])),
    st.builds(setup.SwapSeats, ANYONE, ANYONE),
    st.builds(setup.RenamePlayer, ANYONE, st.sampled_from(["Max", "Lou"])),
    st.builds(door.NameGame, st.sampled_from(["Noël", ""])),
    st.builds(organiser.ChangeOptions, st.fixed_dictionaries({"chat": EITHER})),
    st.tuples(st.builds(Gm, VILLAGE), st.builds(door.SitDown, ANYONE, st.none() | ANYONE)),
    st.tuples(st.builds(Gm, VILLAGE), st.builds(door.StandUp, ANYONE)),
)
SWEEPS = st.one_of(
    st.builds(setup.Split, st.integers(1, 3)),
    st.builds(setup.ChooseDeck, st.sampled_from(["full", "light", "simple"])),
    st.builds(setup.ChoosePreset, st.sampled_from(["classic", "pact", "multivillage"])),
    st.builds(setup.ShuffleSeats, st.none() | VILLAGE),
    st.builds(setup.Resize, VILLAGE, EITHER),
)
EDITS = [kind for kind in KINDS if issubclass(kind, setup.Edit) or kind.__module__ == setup.__name__]
CHANGES_OF_TURNOUT = (setup.AddPlayers, setup.AddBots, setup.RemovePlayers, door.Tick)
SWEEPING = (setup.Split, setup.ChooseDeck, setup.ChoosePreset, setup.ShuffleSeats, setup.Resize)


@settings(max_examples=120, deadline=None)
@given(
    st.sampled_from([14, 23, 24, 43, 45]), st.lists(TURNOUTS | WORK | WORK | SWEEPS, min_size=5, max_size=14)
)
def test_no_sequence_of_edits_loses_one(players, edits):
    game = SetUp(players)
    phones = [game.join(name) for name in NAMES[:3]]
    past = []
    for edit in edits:
        actor, action = edit if isinstance(edit, tuple) else (OWNER, edit)
        old, standing = game.draft, standing_of(game, phones)
        try:
            game.do(replace(action, confirmed=False) if isinstance(action, setup.Edit) else action, actor)
        except WouldDiscard:
            assert game.draft == old
            assert isinstance(action, (*SWEEPING, setup.RemovePlayers))
            game.do(action)
        except Refusal:
            assert game.draft == old
        else:
            if isinstance(action, SWEEPING):
                assert_work_is_kept(old, game.draft)
        new = game.draft
        if isinstance(action, CHANGES_OF_TURNOUT) and old.plan and new.plan:
            assert_nobody_else_moved(old, new)
        if new.plan:
            assert sorted(sum(new.circles, ())) == sorted(new.present)
            assert (
                sizes(new)
                == [v.size for v in new.plan.villages]
                == [sum(v.cards.values()) for v in new.plan.villages]
            )
            back = new.with_absent(new.names).with_absent(new.absent)
            assert (back.plan, back.circles, back.placed) == (new.plan, new.circles, new.placed)
        if new != old:
            past.append((old, standing))
    game.restart()
    for was in reversed(past):
        game.undo()
        assert (game.draft, standing_of(game, phones)) == was


def standing_of(game, phones):
    found = []
    for phone in phones:
        with suppress(Forbidden):
            found.append((phone, game.evening.phone(phone).name))
    return found


def assert_nobody_else_moved(old, new):
    both = set(old.present) & set(new.present)
    assert among(new.circles, both) == among(old.circles, both)
    for was, village in zip(old.plan.villages, new.plan.villages, strict=True):
        assert village.name == was.name
        assert village == was or village.size != was.size


def assert_work_is_kept(old, new):
    assert {"Cave", "Grenier"} & {v.name for v in old.plan.villages} <= {v.name for v in new.plan.villages}
    if len(old.circles) == len(new.circles):
        assert among(new.circles, old.placed) == among(old.circles, old.placed)
    worked = old.worked_plan
    usual = old.usual_plan([village.size for village in worked.villages])
    for at, (own, unedited) in enumerate(zip(worked.villages, usual.villages, strict=True)):
        for card in ("werewolf", "witch", "seer", "raven"):
            if own.cards.get(card) != unedited.cards.get(card):
                assert new.worked_plan.villages[at].cards.get(card) == own.cards.get(card)


@pytest.mark.parametrize("kind", EDITS, ids=lambda kind: kind.__name__)
def test_every_kind_of_edit_is_undone_in_one_step(kind):
    """A new kind is tried unasked."""
    game, chance = SetUp(30), Random(0)
    for _ in range(8):
        before = game.draft
        actor, action = random_action(kind, game.evening, chance)
        with suppress(Refusal):
            game.do(action, actor)
        if game.draft != before:
            game.undo()
            assert game.draft == before
