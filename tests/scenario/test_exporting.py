"""A played game, written as a scenario, plays to the same end."""

from random import Random

import pytest

from meneur.bots.random_bot import random_answer
from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.game import Game
from meneur.engine.model.commands import Correction, Stop
from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Ballots, Hands
from meneur.engine.model.settings import ALLOWED
from meneur.engine.model.setup import Seat, Setup, VillageSetup
from meneur.scenario import read_scenario, write_game
from tests.support.scenarios import holds


def random_setup(rng):
    count = rng.choice([1, 2, 3])
    cards = [name for name, card in CARDS.items() if count == 1 or not card.single_village]
    tame = [name for name in cards if not CARDS[name].wolf]
    villages = []
    for village in "ABC"[:count]:
        dealt = ["werewolf", "villager", *rng.choices(cards, k=rng.randint(4, 10))]
        homes = rng.sample([*BUILDINGS, "farm", "farm", *[None] * 5], len(dealt))
        housed = rng.random() < 0.7
        seats = [Seat(f"{village}{at}", card, homes[at] if housed else None) for at, card in enumerate(dealt)]
        spare, stage = rng.sample(cards, 2), rng.sample(tame, 3)
        villages.append(VillageSetup(village, seats, (), spare, stage, [seats[0].name, seats[3].name]))
    settings = {name: rng.choice(ALLOWED[name]) for name in rng.sample(list(ALLOWED), 8)}
    if count > 1 and settings.get("captain") == "none":
        del settings["captain"]
    return Setup(villages, rng.choice(["classic", "multivillage", "pact"]), settings, rng.randrange(1000))


def random_votes(question, rng):
    if question.shape != "player":
        return Ballots({voter: random_answer(question, rng) for voter in question.deciders})
    choices = {voter: question.nameable_by(voter)[:3] for voter in question.deciders}
    votes = {voter: rng.choice(among) for voter, among in choices.items() if among}
    if votes and rng.random() < 0.5:
        named = list(votes.values())
        return Hands({player: named.count(player) for player in named}, votes.get(question.poll.captain))
    return Ballots(votes) if votes else random_answer(question, rng)


def play_at_random(game, rng, answers=10_000):
    """Each village goes at its own pace."""
    for _ in range(answers):
        if game.over:
            break
        villages = range(len(game.setup.villages))
        village = rng.choice([at for at in villages if (open := game.question(at)) and open.shape != "wait"])
        question = game.question(village)
        votes = question.poll and rng.random() < 0.5
        answer = random_votes(question, rng) if votes else random_answer(question, rng)
        try:
            game.answer(village, answer)
        except Illegal:  # everyone abstained
            assert votes


@pytest.mark.parametrize("seed", [*range(40), 551])  # in the last, ballots to desert change their refuge
def test_a_random_game_is_written_and_plays_to_the_same_end(seed):
    rng = Random(seed)
    game = Game(random_setup(rng))
    play_at_random(game, rng)
    world = holds(write_game(game.setup, game.moves)).world

    def fates(events):
        return sorted(repr(e) for e in events if e.kind in ("died", "died_of", "ended", "arrived", "elected"))

    assert game.over
    assert fates(world.events) == fates(event for entry in game.log for event in entry.events)


def new_game(*names):
    cards = ["werewolf", "seer", "villager", "villager", "villager", "villager"]
    seats = {name: [Seat(f"{name}{at}", card) for at, card in enumerate(cards)] for name in names}
    return Game(Setup([VillageSetup(name, seats[name]) for name in names]))


def play_until(game, village, kind):
    while (question := game.question(village)).kind != kind:
        game.answer(village, None if question.may_pass else question.players[0])


def test_a_game_that_has_not_begun_is_its_table():
    game = new_game("A")
    scenario = read_scenario(write_game(game.setup, game.moves, title="No"))
    assert (scenario.title, scenario.phases) == ("No", [])


def test_a_stopped_game_is_written_as_a_game_in_progress():
    game = new_game("A")
    play_until(game, 0, "election")
    game.apply(Stop())
    assert holds(write_game(game.setup, game.moves)).report["learned"] == {"A1": {"A0": "werewolf"}}


def test_an_exile_that_was_never_asked_for_is_made_up_and_stays_home():
    game = new_game("A", "B")
    play_until(game, 1, "hanging")
    game.answer(1, 6)
    game.answer(1)
    play_until(game, 0, "ready")
    game.answer(0)
    report = holds(write_game(game.setup, game.moves)).report
    assert (report["waiting"], len(report["seats"]["A"])) == ({}, 6)


def test_villages_in_different_phases_are_refused():
    game = new_game("A", "B")
    play_until(game, 1, "hanging")
    with pytest.raises(Illegal, match=r"export\.uneven"):
        write_game(game.setup, game.moves)


def test_a_correction_is_refused_unless_it_was_undone():
    game = new_game("A")
    play_until(game, 0, "hanging")
    game.apply(Correction(0, game.token(0), "kill", player=3))
    with pytest.raises(Illegal, match=r"export\.corrected"):
        write_game(game.setup, game.moves)
    game.undo(0)
    assert holds(write_game(game.setup, game.moves)).report["dead"] == {}
