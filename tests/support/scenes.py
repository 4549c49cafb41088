"""Evenings that are ready to play, for `Server.new_game` or with no server at all."""

from meneur import Seat, Setup, VillageSetup
from meneur.evening import facts, organising, refereeing, roster, seats, upkeep
from meneur.evening.draft import Draft
from meneur.evening.evening import Evening
from meneur.evening.options import Options

NAMES = """
Ana Ben Cloé Dan Eva Fil Gus Hana Ivo Jade Karl Léo Maud Noé Olga Paul Quentin Rose Sam Théo Ugo
Vera Willy Xavier Yaël Zoé Adèle Basile Carmen Diego Elsa Farid Gaëlle Hugo Inès Jules Kenza Lina
Marie-Charlotte Nina Oscar Pia Rémi Sacha Tom Ulysse Violette Wanda Yann Zélie
""".split()  # noqa: SIM905


def table(*villages, rules="classic", seed=1, **settings):
    """Each village is a string of cards, with a building after a colon: "werewolf seer:farm villager"."""
    names = iter(NAMES)
    return Setup(
        [
            VillageSetup(name, [Seat(next(names), *seat.split(":")) for seat in village.split()])
            for name, village in zip(("Amont", "Bourg", "Aval"), villages, strict=False)
        ],
        rules,
        settings,
        seed,
    )


def seated(setup, *, phones=False, **options):
    """Prepares a game of this very table. With `phones`, each player has one."""

    def prepare(evening):
        names = [seat.name for village in setup.villages for seat in village.seats]
        organising.redraft(evening, Draft(options=Options(**options)).with_names(names))
        for name in names if phones else ():
            seats.enter_lobby(evening, name)
        organising.seat(evening, setup)

    return prepare


def dealt(players, *, seed=1, phones=False, **options):
    """Prepares the usual game for this turnout."""

    def prepare(evening):
        draft = Draft(options=Options(**options)).with_names(NAMES[:players])
        organising.redraft(evening, roster.shuffled(draft, seed=seed) if len(draft.circles) > 1 else draft)
        for name in NAMES[:players] if phones else ():
            seats.enter_lobby(evening, name)
        organising.deal_cards(evening, seed)

    return prepare


def lobby(evening):
    """Prepares a draft of 24, one of whom has joined."""
    organising.redraft(evening, Draft().with_names(NAMES[:24]))
    seats.enter_lobby(evening, NAMES[0])


def voting(evening):
    """Prepares a game of 24, whose first village is electing its captain by phone."""
    dealt(24, phones=True, phone_days=True, chat=True)(evening)
    while evening.game.question(0).kind != "election":
        refereeing.let_bots_play(evening, 0, evening.game.token(0))


def offline(prepare):
    """An evening with no host. Set its `now` and call `upkeep.keep_up` to let time pass."""
    evening = Evening("game", facts.Opened(facts.FORMAT, "owner", "salt", 1000.0))
    prepare(evening)
    upkeep.keep_up(evening)
    return evening
