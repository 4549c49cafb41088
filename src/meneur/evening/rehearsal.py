"""A ready game in which a GM learns the console alone."""

from meneur.engine.model.errors import Invalid
from meneur.evening import organising
from meneur.evening.draft import Draft
from meneur.evening.evening import Evening
from meneur.evening.options import Options

TURNOUTS = (12, 50)

_NAMES = """
Alice Bruno Camille Denis Émile Fanny Gaspard Hélène Isaac Jeanne Kamel Louise Marcel Nadia Octave Pauline
Quentin Rosalie Simon Thérèse Ulysse Victoire Walid Xavier Yasmine Zoé Agathe Basile Colette Damien Elsa
Félix Gisèle Hector Irène Joseph Karine Lucien Margot Nestor Odile Prosper Romane Samir Tiphaine Urbain
Valentin Wanda Yvon Zacharie
""".split()  # noqa: SIM905


def rehearse(evening: Evening, players: int) -> None:
    """Deals the usual game for this turnout. Bots play every village but the learner's."""
    if players not in TURNOUTS:
        raise Invalid("organiser.error.turnout", few=TURNOUTS[0], many=TURNOUTS[1])
    organising.redraft(evening, Draft().with_names(_NAMES[:players]))
    others = (village for village in range(len(evening.village_names)) if village != own_village(evening))
    organising.change_options(evening, Options(rehearsal=True, bot_villages=tuple(others)))
    organising.deal_cards(evening)


def own_village(evening: Evening) -> int:
    """The only one, or the centre, which most travellers go through."""
    return len(evening.village_names) // 2
