"""What each viewer sees, and above all what he does not."""

from random import Random

import pytest

from meneur import Game, Refusal
from meneur.bots.random_bot import random_answer
from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.model.questions import Pair
from meneur.engine.views import Views
from tests.engine.tabletop import village, villages
from tests.support.tables import random_play, random_table

TABLE = "Ana wolf_father, Ben seer, Cloé cupid, Dan, Eva, Fil"
NIGHT = {"cupid": ["Dan", "Eva"], "seer": "Ana"}


def fresh(game):
    """Views built from the state itself, so that no kept view can hide a leak."""
    return Views(game.setup, game._history.match)


@pytest.mark.secrecy
@pytest.mark.parametrize("seed", range(25))
def test_a_villages_public_view_is_the_same_at_every_step_of_a_night(seed):
    rng = Random(seed)
    game = Game(random_table(rng))
    nights = {}
    for _ in random_play(game, rng):
        for view in fresh(game).public().villages:
            if view.hour == "night":
                assert nights.setdefault((view.index, view.day), view) == view


@pytest.mark.secrecy
@pytest.mark.parametrize("card", ["servant", "judge"])
def test_a_secret_question_by_day_looks_the_same_whether_two_one_or_none_are_asked(card):
    views = []
    for line in ("Ben {0}, Cloé {0}, Dan, Eva", "Ben {0}, Cloé, Dan {0}, Eva", "Ben, Cloé, Dan {0}, Eva {0}"):
        game = village(f"Ana werewolf, {line.format(card)}, Fil, Gus", reveal_cards=False)
        game.day(wolves="Dan").night(wolves="Eva").until(card, hanging="Fil")
        while game.step == card:
            views.append(fresh(game.game).player(game.id("Gus")))
            game.answer()
    assert len(views) == 4 and all(view == views[0] for view in views)


def test_a_player_knows_his_card_and_what_he_was_told():
    game = village(TABLE).night(**NIGHT, wolves="Fil", infect=True)
    known = {name: [event.kind for event in game.seen_by(name).known] for name in game.living}
    assert known == {
        "Ana": ["pack_met", "pack_chose", "infected"],
        "Ben": ["saw"],
        "Cloé": ["bound"],
        "Dan": ["in_love"],
        "Eva": ["in_love"],
        "Fil": ["infected"],
    }
    assert (game.seen_by("Fil").card, game.seen_by("Fil").wolf) == ("villager", True)


@pytest.mark.secrecy
@pytest.mark.parametrize("seed", range(15))
def test_a_players_view_holds_nothing_that_he_was_not_told(seed):
    rng = Random(seed)
    game = Game(random_table(rng))
    for _ in random_play(game, rng, corrections=0.05):
        view = game.player_view(rng.choice(list(game.public_view().names)))
        told = [event for event in game._history.match.world.events if view.id in (event.audience or ())]
        assert [(event.kind, event.data) for event in view.known] == [
            (event.kind, event.data) for event in told
        ]
        assert all(event.audience == [view.id] for event in view.known)
        assert view.step is None or view.id in view.step.deciders
        assert all(event.public for place in view.public.villages for event in place.chronicle)


def test_only_a_lover_sees_whom_his_ballot_must_spare():
    game = village(TABLE).until("hanging", **NIGHT)
    assert game.public.step.poll.spared == game.seen_by("Ben").step.poll.spared == {}
    assert game.seen_by("Dan").step.poll.spared == {game.id("Dan"): game.id("Eva")}


def test_the_village_is_told_who_died_in_the_night_and_never_of_what():
    bitten = village("Ana werewolf, Ben witch, Cloé, Dan, Eva").night(wolves="Dan", poison="Eva")
    poisoned = village("Ana werewolf, Ben witch, Cloé, Dan, Eva").night(wolves="Eva", poison="Dan")
    assert bitten.public == poisoned.public


def test_an_ended_village_reveals_its_living_only_until_the_game_is_over():
    amont, aval = villages(
        "Ana werewolf, Ben hunter *, Cloé, Dan witch", "Gus werewolf, Hana *, Ivo, Jade", reveal_cards=False
    )
    amont.day(wolves="Dan", hanging="Ana")
    assert [seat.card for seat in amont.public.seats] == [None, "hunter", "villager", None]
    assert amont.winners == ["Ben", "Cloé"]
    with pytest.raises(Refusal, match="not_over"):
        amont.game.reveal()
    aval.day(hanging="Gus")
    assert (amont.seat("Dan").card, amont.winners) == ("witch", ["Ben", "Cloé", "Dan"])


def test_a_secret_deck_is_hidden_from_the_public_and_still_called():
    assert village(TABLE).public.deck == ("cupid", "seer", "villager", "villager", "villager", "wolf_father")
    game = village(TABLE, deck_is_secret=True).night(**NIGHT)
    assert game.public.deck is None and "seer" in game.calls


@pytest.mark.secrecy
@pytest.mark.parametrize("step", ["wolves", "hanging"])
@pytest.mark.parametrize(("kind", "player", "text"), [("arrive", None, "Zoé"), ("card", "Fil", None)])
def test_a_card_given_by_a_correction_is_not_public(kind, player, text, step):
    games = [
        village(TABLE).until(step, **NIGHT).correct(kind, player, card, text=text)
        for card in ("hunter", "werewolf")
    ]
    assert games[0].seen_by("Dan") == games[1].seen_by("Dan")


def as_seen_by_ana(line, **options):
    """Two days as Ana sees them, step by step. Powers are used on the last players that they may name."""
    game, views = village(line, **options), []
    while game.question and game.public.day < 3:
        views.append(fresh(game.game).player(0))
        game.game.answer(0, last_choice(game.question))
    return views


def last_choice(question):
    # These would show a card, and so are no secret.
    if question.kind in ("servant", "little_girl", "successor"):
        return None
    match question.shape:
        case "player":
            return question.players[-1]
        case "players":
            return list(question.players[-question.least :])
        case "pair":
            return Pair(question.options[0], question.players[-1]) if question.kind != "gypsy" else None
        case "powers" if question.powers:
            return Pair(question.powers[0].kind, question.powers[0].players[-1])
    return random_answer(question, Random(1))


CROWD = "Eva, Fil werewolf, Gus werewolf, Hana, Ivo, Jade, Karl, Léo, Mia, Paz @farm, Rex @farm, Sam @farm"
PROPS = {"spare": ["seer", "fox"], "stage": ["witch", "raven"], "group": ["Ana", "Sam"]}


@pytest.mark.secrecy
@pytest.mark.parametrize("card", [name for name, card in CARDS.items() if not card.face_up])
def test_an_onlooker_cannot_tell_who_holds_a_card(card):
    one = as_seen_by_ana(f"Ana, Ben {card}, Cloé, Dan, {CROWD}", **PROPS)
    assert one == as_seen_by_ana(f"Ana, Ben, Cloé {card}, Dan, {CROWD}", **PROPS)
    assert one[-1].public.villages[0].day == 2


@pytest.mark.secrecy
@pytest.mark.parametrize("card", [name for name, card in CARDS.items() if card.face_up])
def test_an_onlooker_cannot_tell_whether_a_face_up_card_is_infected(card):
    line = f"Ana, Ben {card}, Cloé wolf_father, Dan witch, Eva"
    infected = village(line).day(wolves="Ben", infect=True)
    assert infected.seen_by("Ana") == village(line).day(wolves="Ben", heal="Ben").seen_by("Ana")


@pytest.mark.secrecy
@pytest.mark.parametrize("building", BUILDINGS)
def test_an_onlooker_cannot_tell_the_side_of_a_buildings_holder(building):
    # A barber who missed would die, and show his card.
    crowd = CROWD + ", Tao werewolf @farm" if building == "barber" else CROWD
    one = as_seen_by_ana(f"Ana, Ben werewolf @{building}, Cloé, Dan, {crowd}")
    assert one == as_seen_by_ana(f"Ana, Ben @{building}, Cloé werewolf, Dan, {crowd}")
