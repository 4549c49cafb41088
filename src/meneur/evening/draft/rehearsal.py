"""A ready game in which a GM learns the console alone."""

from meneur.engine.model.errors import Invalid
from meneur.evening.draft import dealing
from meneur.evening.draft.draft import Draft
from meneur.evening.options import Options
from meneur.evening.state import State

TURNOUTS = (12, 50)

_NAMES = """
Alice Bruno Camille Denis Émile Fanny Gaspard Hélène Isaac Jeanne Kamel Louise Marcel Nadia Octave Pauline
Quentin Rosalie Simon Thérèse Ulysse Victoire Walid Xavier Yasmine Zoé Agathe Basile Colette Damien Elsa
Félix Gisèle Hector Irène Joseph Karine Lucien Margot Nestor Odile Prosper Romane Samir Tiphaine Urbain
Valentin Wanda Yvon Zacharie
""".split()  # noqa: SIM905


def rehearse(state: State, players: int) -> None:
    """Deals the usual game for this turnout. Bots play every village but the learner's."""
    if players not in TURNOUTS:
        raise Invalid("organiser.error.turnout", few=TURNOUTS[0], many=TURNOUTS[1])
    dealing.redraft(state, Draft().with_names(_NAMES[:players]))
    villages = len(state.village_names)
    others = (village for village in range(villages) if village != own_village(villages))
    dealing.change_options(state, Options(rehearsal=True, bot_villages=tuple(others)))
    dealing.deal_cards(state)


def own_village(villages: int) -> int:
    """The only one, or the centre, which most travellers go through."""
    return villages // 2
