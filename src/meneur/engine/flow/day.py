"""The day: revolt, vacancies, debate, hanging, dusk."""

from meneur.engine.flow.hanging import hang
from meneur.engine.flow.revolt import revolt
from meneur.engine.flow.steps import catch_up, run, take_stock
from meneur.engine.flow.vacancies import fill_vacancies
from meneur.engine.model.questions import Flow, Question
from meneur.engine.model.state import Hanging, Village


def day(village: Village) -> Flow[None]:
    book = village.world.book
    village.hour = "day"
    if village.today.vagabond_died:
        yield from revolt(village)
    yield from run(village, fill_vacancies, take_stock)
    village.announce("debate")
    for rule in book.at_debate:
        rule.at_debate(village)
    if village.houses or village.world.narrated:
        yield from run(village, _debate)
    village.hanging, village.today.hanging_begun = Hanging(head_start=village.today.marks), True
    while village.hanging:
        yield from run(village, hang)
        village.hanging = None
        village.today.marks = ()
        yield from run(village, catch_up, take_stock)
        if book.calls_another_hanging and (yield from run(village, _another_hanging)):
            village.announce("second_hanging")
            village.hanging = Hanging()
    for rule in book.at_dusk:
        rule.at_dusk(village)
    if village.dying:
        yield from run(village, catch_up, take_stock)


def _debate(village: Village) -> Flow[None]:
    """The day powers, in any order, until someone calls the vote."""
    buildings, players = village.world.book.buildings, village.world.players
    while True:
        powers = {
            power.kind: (power, buildings[holder.building], holder)
            for holder in village.living
            if holder.building and (power := buildings[holder.building].day_power(village, holder))
        }
        if not powers and not village.world.narrated:
            return
        offered = [power for power, _, _ in powers.values()]
        used = yield Question("debate", "powers", (), may_pass=True, powers=offered)
        if used is None:
            return
        _, building, holder = powers[used.option]
        yield from building.use(village, holder, players[used.player])
        yield from catch_up(village)


def _another_hanging(village: Village) -> Flow[bool]:
    for rule in village.world.book.calls_another_hanging:
        if (yield from rule.calls_another_hanging(village)):
            return True
    return False
