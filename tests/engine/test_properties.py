"""What holds for any table, any house rules and any play. Set ENGINE_GAMES=30 for thirty times the games."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from meneur import Amend, Ballots, Convoy, Correction, Game, Hands, Pair, Refusal, Reply
from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.going_back import detour_of
from meneur.engine.history import History
from meneur.engine.log import freeze
from meneur.engine.match import Match
from meneur.engine.model.commands import Rewind
from meneur.engine.model.settings import ALLOWED
from meneur.engine.views import Views
from tests.engine.tabletop import through_json
from tests.support.tables import (
    MOST_COMMANDS,
    busy_villages,
    play_out,
    random_amendment,
    random_command,
    random_correction,
    random_play,
    random_table,
    random_vote,
)

SCALE = int(os.environ.get("ENGINE_GAMES", "1"))


def seeds(games):
    return pytest.mark.parametrize("seed", range(games * SCALE))


def start(seed, villages=None):
    rng = Random(seed)
    return Game(random_table(rng, villages)), rng


def world_of(game):
    return game._history.match.world


def facts(world):
    return json.dumps(freeze(world)), list(world.events)


def state(game):
    """Everything but the tokens."""
    views = [replace(game.gm_view(village), token="") for village in range(len(game.setup.villages))]
    return facts(world_of(game)), views


def own_state(game, village):
    """A GM's view, less what it says of the other villages."""
    view = game.gm_view(village)
    return replace(view, public=None, progress=None, undo=None), view.public.villages[village]


def assert_sound(world):
    seated = [seat for village in world.villages for seat in village.seats]
    assert len(seated) == len(set(seated))
    for player in world.players.values():
        assert player.alive == (player.cause is None)
        assert not player.alive or player.id in world.villages[player.village].seats
        assert player.alive or player.building is None
    for village in world.villages:
        assert [p.id for p in village.living] == [seat for seat in village.seats if world.players[seat].alive]
        held = [player.building for player in village.living if player.building]
        assert all(held.count(building) <= village.houses.count(building) for building in held)
        assert village.captain is None or village.captain in village.seats


def assert_answerable(game):
    """Every open question can be answered, and names only the living of its own village."""
    assert game.over or game.convoy_ready or busy_villages(game)
    for index in busy_villages(game):
        question, village = game.question(index), world_of(game).villages[index]
        assert question.may_pass or question.players or question.options or question.shape == "yes_no"
        assert question.kind == "servant" or all(map(village.resident, question.players))


def test_the_random_tables_hold_every_card_building_and_setting():
    setups = [random_table(Random(seed)) for seed in range(40)]
    seats = [seat for setup in setups for village in setup.villages for seat in village.seats]
    assert {seat.card for seat in seats} == {*CARDS, "club_miller", "club_jackal"}
    assert {seat.building for seat in seats} == {*BUILDINGS, None}
    assert {name for setup in setups for name in setup.settings} == set(ALLOWED)
    assert {len(setup.villages) for setup in setups} == {1, 2, 3}
    assert any(isinstance(random_table(Random(seed)).settings.get("routes"), dict) for seed in range(100))


@seeds(100)
def test_a_game_ends_and_nobody_is_lost_or_in_two_places(seed):
    game, rng = start(seed)
    for _ in random_play(game, rng):
        assert_sound(world_of(game))
        assert_answerable(game)
    assert all(village.outcome != "playing" for village in game.public_view().villages)
    assert game.reveal().secrets.keys() == game.reveal().dealt.keys()


@seeds(100)
def test_corrections_at_any_moment_never_leave_a_game_stuck(seed):
    game, rng = start(seed)
    for _ in random_play(game, rng, corrections=0.2, amendments=0.02):
        assert_sound(world_of(game))
        assert_answerable(game)
        game.gm_view(rng.randrange(len(game.setup.villages)))
    assert game.reveal().secrets.keys() == game.public_view().names.keys()


def fumble(game, rng):
    """Plays with corrections, amendments, undos and rewinds, and yields after each command."""
    for _ in random_play(game, rng, corrections=0.05, amendments=0.03):
        yield
        village = rng.randrange(len(game.setup.villages))
        if rng.random() < 0.05 and game.gm_view(village).undo:
            game.undo(village)
            yield
        if rng.random() < 0.003 and game.rewind_token:
            game.apply(Rewind(game.rewind_token))
            yield


@seeds(25)
def test_the_log_replays_to_the_same_state_through_json(seed):
    game, rng = start(seed)
    playing = fumble(game, rng)
    for commands in (rng.randrange(150), None):
        list(islice(playing, commands))
        again = Game.replay(game.setup, through_json(game.log))
        assert state(again) == state(game)
        assert again.moves == game.moves
        assert [entry.tokens for entry in again.log] == [entry.tokens for entry in game.log]


@seeds(25)
def test_undoing_leaves_the_game_that_the_standing_moves_make(seed):
    game, rng = start(seed)
    list(fumble(game, rng))
    straight = History(game.setup)
    for move in game.standing:
        straight.repeat(move)
    assert facts(straight.match.world) == facts(world_of(game))
    amendments = [entry.command for entry in game.log if isinstance(entry.command, Amend)]
    assert [move for move in game.moves if isinstance(move, Amend)] == amendments


@seeds(20)
def test_undo_in_one_village_leaves_the_others_alone(seed):
    game, rng = start(seed, villages=2 + seed % 2)
    for _ in random_play(game, rng, corrections=0.05):
        village = rng.randrange(len(game.setup.villages))
        if rng.random() > 0.1 or not game.gm_view(village).undo:
            continue
        # To undo a village's end reopens the others' evening, and a player who was moved comes back.
        if game.question(village) is None or game.gm_view(village).undo.kind == "move":
            continue
        others = [other for other in range(len(game.setup.villages)) if other != village]
        before = [own_state(game, other) for other in others]
        game.undo(village)
        assert [own_state(game, other) for other in others] == before


@seeds(25)
def test_undo_then_redo_gives_the_same_state_and_the_same_lots(seed):
    game, rng = start(seed)
    before = state(game)
    for entry in random_play(game, rng, corrections=0.05):
        command, watching = entry.command, before is not None
        drew = any(event.kind == "lot" for event in entry.events)
        if (
            (watching or drew)
            and not isinstance(command, Convoy)
            and getattr(command, "kind", "") != "arrive"
        ):
            after = state(game)
            game.undo(command.village)
            assert not watching or state(game) == before
            game.apply(replace(command, token=game.token(command.village)))
            assert state(game) == after
        before = state(game) if rng.random() < 0.08 else None


def mix_up_cards(game, rng):
    """Puts a card right, in a village where it is night."""
    village = rng.choice(busy_villages(game))
    view = game.gm_view(village)
    if view.call is None:
        return
    one, other = rng.choice(list(view.secrets)), rng.choice(list(view.secrets))
    kind = rng.choice(["swap_cards", "swap_cards", "true_card", "card"])
    with suppress(Refusal):
        game.apply(Correction(village, view.token, kind, one, other, rng.choice(list(CARDS))))


@seeds(15)
def test_going_back_drops_nothing_without_a_word_and_can_be_undone(seed):
    game, rng = start(seed)
    for _ in islice(random_play(game, rng, corrections=0.05, amendments=0.05), 150):
        if game.over or game.convoy_ready or rng.random() > 0.25:
            continue
        mix_up_cards(game, rng)
        for village in busy_villages(game):
            if not game.gm_view(village).upset.missed_call:
                continue
            before, stood = state(game), game.standing
            try:
                game.apply(Correction(village, game.token(village), "go_back"))
            except Refusal as refusal:
                assert refusal.key == "error.correction.moved_since"
                assert state(game) == before
                continue
            answers = 0
            while rng.random() < 0.7 and game.gm_view(village).call:
                game.apply(Reply(village, game.token(village), random_vote(game.question(village), rng)))
                answers += 1
            detour = detour_of(game._history, village)
            accounted = {move.entry for move in (*game.standing, *detour.waiting, *detour.lost)}
            assert [move for move in stood if move.entry not in accounted and not move.goes_back] == []
            if rng.random() < 0.5:
                for _ in range(answers + 1):
                    game.undo(village)
                assert state(game)[1] == before[1]
                assert sorted(move.entry for move in game.standing) == sorted(move.entry for move in stood)
    assert state(Game.replay(game.setup, through_json(game.log))) == state(game)


@seeds(20)
def test_undoing_an_end_costs_the_others_only_their_evening_and_tells_them(seed):
    game, rng = start(seed, villages=2 + seed % 2)
    undone = 0
    for _ in random_play(game, rng, corrections=0.1, amendments=0.03):
        for village in range(len(game.setup.villages)):
            last = game.question(village) is None and game.gm_view(village).undo
            if not last or last.kind != "ending" or undone > 5 or rng.random() > 0.1:
                continue
            stood, undone = game.standing, undone + 1
            try:
                game.undo(village)
            except Refusal as refusal:
                assert (refusal.key, game.standing) == ("error.others_went_on", stood)
                continue
            kept = {move.entry for move in game.standing}
            lost = [move for move in stood if move.entry not in kept and move.matters]
            assert {move.asked for move in lost if move.is_answer} <= {
                "desert",
                "captain_exile",
                "council_exile",
            }
            for other in {move.villages[0] for move in lost} - {village}:
                assert len(game.gm_view(other).upset.lost) == sum(move.is_by(other) for move in lost)


def wild_command(game, rng):
    village = rng.randrange(len(game.setup.villages))
    a, b = rng.randrange(-1, 30), rng.randrange(30)
    answers = [
        None,
        True,
        False,
        a,
        [a],
        [a, a],
        [a, b],
        "farm",
        Pair("farm", a),
        Ballots({a: b}),
        Hands({a: b}),
    ]
    return rng.choice(
        [
            Reply(village, game.token(village), rng.choice(answers)),
            Reply(village, game.token(village), rng.choice(answers), [f"infect:{b}"]),
            Reply(village, "stale"),
            Reply(7, "0"),
            Convoy(),
            random_correction(game, rng),
            random_amendment(game, rng),
            random_command(game, rng),
        ]
    )


@seeds(15)
def test_a_refused_command_changes_nothing(seed):
    game, rng = start(seed)
    refused = 0
    for _ in random_play(game, rng):
        if game.over or (refused and rng.random() > 0.2):
            continue
        before = state(game), list(game.log)
        try:
            game.apply(wild_command(game, rng), confirmed=False)
        except Refusal:
            refused += 1
            assert (state(game), game.log) == before
    assert refused


@seeds(25)
def test_going_on_from_any_checkpoint_equals_playing_through(seed):
    game, rng = start(seed)
    play_out(game, rng, corrections=0.05, amendments=0.03)
    checkpoints = []
    for at, entry in enumerate(through_json(game.log)[:-1], 1):
        checkpoints += entry.checkpoints
        if entry.checkpoints:
            resumed = History(game.setup, checkpoints)
            for move in game.standing:
                if move.entry >= at:
                    resumed.repeat(move)
            assert facts(resumed.match.world) == facts(world_of(game))


@seeds(20)
def test_a_kept_view_is_never_out_of_date(seed):
    game, rng = start(seed)
    for _ in random_play(game, rng, corrections=0.05, amendments=0.03):
        assert game.public_view() == Views(game.setup, game._history.match).public()


def play_match(setup, seed, *, narrated):
    """Each village plays in turn, with lots of its own, which no cue or note of the GM's draws on."""
    match, rngs = Match(setup, narrated=narrated), [Random(seed + index) for index in range(3)]
    for _ in range(MOST_COMMANDS):
        if match.over:
            return match.world
        if match.convoy_ready:
            match.convoy()
            continue
        # An ending is confirmed at once, since a plain match has no such stop.
        busy = [(i, q) for i, q in enumerate(match.questions) if q and q.shape != "wait"]
        index, question = min(busy, key=lambda entry: entry[1].shape != "cue")
        idle = question.shape == "cue" or question.kind == "club_card"
        idle = idle or (question.shape == "powers" and not question.powers)
        match.answer(index, None if idle else random_vote(question, rngs[index]))
    raise AssertionError("The match does not end")


@seeds(100)
def test_a_narrated_and_a_plain_match_agree(seed):
    def story(world):
        told = [event for event in world.events if event.kind not in ("called", "dismissed")]
        by_village = sorted(told, key=lambda event: event.village)
        return by_village, freeze(world)["players"], [(v.outcome, v.winners) for v in world.villages]

    setup = random_table(Random(seed))
    assert story(play_match(setup, seed, narrated=True)) == story(play_match(setup, seed, narrated=False))
