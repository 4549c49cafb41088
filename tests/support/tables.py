"""Seeded random tables and house rules, and a random GM to play them."""

from itertools import count
from random import Random

from meneur import Amend, Ballots, Convoy, Correction, Hands, Refusal, Reply, Seat, Setup, VillageSetup
from meneur.bots.random_bot import random_answer
from meneur.engine.catalogue import BUILDINGS, CARDS, NIGHTS
from meneur.engine.model.answers import checked
from meneur.engine.model.commands import CORRECTION_KINDS
from meneur.engine.model.settings import ALLOWED, EXILES, PRESETS
from meneur.engine.model.setup import ClubCard

VILLAGES = ("Amont", "Bourg", "Aval")
MOST_COMMANDS = 20_000  # a game that needs more is stuck


def random_table(rng, villages=None, most_seats=14):
    """A playable `Setup`, with any cards, buildings and settings. Players are named P0, P1… by id."""
    villages = villages or rng.choice([1, 1, 2, 3])
    club_cards = _club_cards(rng) if rng.random() < 0.25 else []
    wolf_by_card = {
        name: card.wolf for name, card in CARDS.items() if villages == 1 or not card.single_village
    }
    wolf_by_card |= {card.id: card.side == "wolves" for card in club_cards}
    names = (f"P{number}" for number in count())
    return Setup(
        [
            _village(rng, name, rng.randint(4, most_seats), names, wolf_by_card)
            for name in VILLAGES[:villages]
        ],
        rng.choice(list(PRESETS)),
        random_settings(rng, villages),
        rng.randrange(2**32),
        club_cards,
    )


def random_settings(rng, villages=1):
    """From no departure from the preset to many."""
    share = rng.choice([0, 0.1, 0.5])
    settings = {name: rng.choice(allowed[:9]) for name, allowed in ALLOWED.items() if rng.random() < share}
    if villages == 3 and "routes" in settings:
        # With lots of its own, so that a seed gives the same table whatever its routes.
        own = Random(str(settings))
        settings["routes"] = own.choice([settings["routes"], random_routes(own), random_routes(own)])
    if villages > 1 and settings.get("captain") == "none":
        del settings["captain"]
    return settings


def random_routes(rng):
    return {
        start: {exile: rng.choice([end for end in VILLAGES if end != start]) for exile in EXILES}
        for start in VILLAGES
    }


def random_amendment(game, rng):
    """A change of a few settings in play. The game may well refuse it."""
    names = [*rng.sample(list(ALLOWED), 3), rng.choice(["night_order", "elder_curse", "last_day", "routes"])]
    settings = {name: rng.choice(ALLOWED[name][:9]) for name in names}
    if "routes" in settings and len(game.setup.villages) == 3:
        settings["routes"] = random_routes(rng)
    return Amend(settings)


def _club_cards(rng):
    places = [None, "nightfall", *(call.name for call in NIGHTS["club"])]
    return [
        ClubCard("club_miller", "Miller", "village", called_after=rng.choice(places)),
        ClubCard("club_jackal", "Jackal", "wolves", called_after=rng.choice(places)),
    ]


def _village(rng, name, size, names, wolf_by_card):
    wolves = [card for card, wolf in wolf_by_card.items() if wolf]
    others = [card for card, wolf in wolf_by_card.items() if not wolf]
    pack = rng.randint(1, max(1, size // 3))
    cards = rng.choices(wolves, k=pack) + rng.choices(others, k=size - pack)
    rng.shuffle(cards)
    houses = _buildings(rng) if rng.random() < 0.6 else []
    held = rng.randint(0, min(size, len(houses)))
    homes = rng.sample(houses[:held] + [None] * (size - held), size)
    seats = [Seat(next(names), card, home) for card, home in zip(cards, homes, strict=True)]
    spare = rng.choices(list(wolf_by_card), k=rng.randint(1, 3)) if "thief" in cards else []
    stage = rng.choices(others, k=3) if "actor" in cards + spare else []
    group = rng.sample([seat.name for seat in seats], size // 2) if "sectarian" in cards + spare else []
    return VillageSetup(name, seats, houses[held:], spare, stage, group)


def _buildings(rng):
    houses = [building for building in BUILDINGS if rng.random() < 0.7] + ["farm"] * rng.randint(0, 3)
    return rng.sample(houses, len(houses))


def random_vote(question, rng):
    """A legal answer. A group's is as often its ballots or raised hands as its result."""
    if question.poll and rng.random() < 0.5:
        votes = {voter: _ballot(question, voter, rng) for voter in question.deciders}
        answer = Ballots(votes)
        if question.shape == "player" and rng.random() < 0.3:
            named = list(votes.values())
            totals = {player: named.count(player) for player in question.players if player in named}
            answer = Hands(totals, votes.get(question.poll.captain))
        try:
            checked(question, answer)
        except Refusal:  # nobody voted, and someone had to
            return random_answer(question, rng)
        return answer
    return random_answer(question, rng)


def _ballot(question, voter, rng):
    if question.shape == "player":
        return rng.choice([*question.nameable_by(voter), None])
    return random_answer(question, rng)


def busy_villages(game):
    """Those with a question to answer."""
    questions = map(game.question, range(len(game.setup.villages)))
    return [village for village, question in enumerate(questions) if question and question.shape != "wait"]


def random_command(game, rng):
    """The convoy if it is ready, or else a legal reply in any village."""
    if game.convoy_ready:
        return Convoy()
    village = rng.choice(busy_villages(game))
    offers = [] if rng.random() < 0.2 else None
    return Reply(village, game.token(village), random_vote(game.question(village), rng), offers)


def random_correction(game, rng):
    """Any correction in any village. The game may well refuse it."""
    village = rng.randrange(len(game.setup.villages))
    missed_a_call = game.gm_view(village).upset.missed_call
    kind = "go_back" if missed_a_call and rng.random() < 0.7 else rng.choice(CORRECTION_KINDS)
    view = game.public_view()
    players = [seat.id for seat in view.villages[village].seats]
    if not players or rng.random() < 0.1:
        players = [*view.names, None]
    options = {
        "card": list(CARDS),
        "true_card": list(CARDS),
        "arrive": [*CARDS, *[None] * 8],
        "side": ["wolves", "village"],
        "house": [*BUILDINGS, None],
        "potion": ["life", "death"],
        "move": VILLAGES,
    }
    option = rng.choice(options.get(kind, [None]))
    player, target = rng.choice(players), rng.choice([*players, None])
    return Correction(village, game.token(village), kind, player, target, option, f"N{len(game.log)}")


def random_play(game, rng, corrections=0.0, amendments=0.0):
    """Plays to the end, and yields after each command. Those shares of the commands are not replies."""
    for _ in range(MOST_COMMANDS):
        if game.over:
            return
        if (luck := rng.random()) >= corrections + amendments:
            yield game.apply(random_command(game, rng))
            continue
        try:
            entry = game.apply((random_correction if luck < corrections else random_amendment)(game, rng))
        except Refusal:
            continue
        yield entry
    raise AssertionError("The game does not end")


def play_out(game, rng, corrections=0.0, amendments=0.0):
    for _ in random_play(game, rng, corrections, amendments):
        pass
    return game
