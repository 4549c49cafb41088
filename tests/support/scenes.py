"""Evenings that are ready to play, for `Server.new_game` or with no server at all."""

from meneur import Seat, Setup, VillageSetup
from meneur.evening.draft import dealing, seating
from meneur.evening.draft.draft import Draft
from meneur.evening.options import Options
from meneur.evening.table import devices
from tests.support.staging import let_bots_play, opened, state_of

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

    def prepare(state):
        names = [seat.name for village in setup.villages for seat in village.seats]
        dealing.redraft(state, Draft(options=Options(**options)).with_names(names))
        for name in names if phones else ():
            devices.enter_lobby(state, name)
        dealing.seat(state, setup)

    return prepare


def dealt(players, *, seed=1, phones=False, **options):
    """Prepares the usual game for this turnout."""

    def prepare(state):
        draft = Draft(options=Options(**options)).with_names(NAMES[:players])
        dealing.redraft(state, seating.shuffled(draft, seed=seed) if len(draft.circles) > 1 else draft)
        for name in NAMES[:players] if phones else ():
            devices.enter_lobby(state, name)
        dealing.deal_cards(state, seed)

    return prepare


def lobby(state):
    """Prepares a draft of 24, one of whom has joined."""
    dealing.redraft(state, Draft().with_names(NAMES[:24]))
    devices.enter_lobby(state, NAMES[0])


def voting(state):
    """Prepares a game of 24, whose first village is electing its captain by phone."""
    dealt(24, phones=True, phone_days=True, chat=True)(state)
    while state.game.question(0).kind != "election":
        let_bots_play(state, 0, state.game.token(0))


def offline(prepare):
    """The state of an evening that no server holds."""
    return state_of(opened(prepare))
