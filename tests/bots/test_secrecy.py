"""A bot's answer rests on what it can see, and on nothing else."""

from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from meneur.bots import debate, smart_answer, speak
from meneur.engine.match import Match
from meneur.engine.views import Views
from meneur.simulation import Bots, playing
from tests.engine.tabletop import village
from tests.support.tables import random_table

pytestmark = pytest.mark.secrecy

HIDDEN = ("card", "power", "wolf", "infected", "turned", "rusted", "lover", "charmed_by", "memory")


@contextmanager
def other_secrets(world, bot, rng):
    """The others swap their secrets, the seed changes, and all that the bot never heard is unsaid."""
    others = [p for p in world.players.values() if p.id != bot and not p.shown]
    others = [p for p in others if world.villages[p.village].outcome == "playing"]
    truth = [[getattr(player, name) for name in HIDDEN] for player in others]
    events, seed = world.events, world.seed

    def hand_out(secrets):
        for player, values in zip(others, secrets, strict=True):
            for name, value in zip(HIDDEN, values, strict=True):
                setattr(player, name, value)

    hand_out(rng.sample(truth, len(truth)))
    world.events = [event for event in events if event.public or bot in event.audience]
    world.seed += 1
    yield
    hand_out(truth)
    world.events, world.seed = events, seed


@pytest.mark.parametrize("seed", range(12))
def test_changing_what_a_bot_cannot_see_never_changes_what_it_does(seed, monkeypatch):
    rng = Random(seed)
    setup = random_table(rng, most_seats=10)
    match = Match(setup)
    compared = []

    def in_both_worlds(decide):
        def checked(view, claims, _):
            dice = rng.random()
            real = decide(view, claims, Random(dice))
            with other_secrets(match.world, view.id, rng):
                twin = Views(setup, match).player(view.id)
                assert decide(twin, [replace(claim) for claim in claims], Random(dice)) == real
            compared.append(real)
            return real

        return checked

    monkeypatch.setattr(playing, "smart_answer", in_both_worlds(smart_answer))
    monkeypatch.setattr(debate, "speak", in_both_worlds(speak))
    playing.play(setup, match, Bots(), rng)
    assert any(compared)


def test_only_the_one_who_saw_the_wolf_votes_otherwise_when_the_wolf_is_another():
    def ballots(line, wolf):
        room = (
            village(f"Ana seer, Ben, {line}, Eva, Fil, Gus").night(seer=wolf, wolves="Gus").until("hanging")
        )
        views = (room.game.player_view(room.id(name)) for name in ("Ana", "Ben"))
        return [[smart_answer(view, [], Random(seed)) for seed in range(20)] for view in views]

    seer, villager = ballots("Cloé werewolf, Dan", "Cloé")
    other_seer, other_villager = ballots("Cloé, Dan werewolf", "Dan")
    assert villager == other_villager
    assert (set(seer), set(other_seer)) == ({2}, {3})
