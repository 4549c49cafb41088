"""A round: one village's play from one checkpoint to the next, which is a night and the day after it."""

from meneur.engine.flow.day import day
from meneur.engine.flow.exiles import name_exiles
from meneur.engine.flow.night import night
from meneur.engine.flow.steps import catch_up, pause, run, take_stock
from meneur.engine.flow.vacancies import elect_captain
from meneur.engine.mechanics.powers import show_face_up_cards
from meneur.engine.mechanics.victory import decide_on_points
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Village


def play_round(village: Village) -> Flow[None]:
    if village.day == 0:
        yield from _open(village)
    elif len(village.world.villages) > 1:
        yield from run(village, catch_up, take_stock)
    if village.world.narrated and village.hour != "eve":
        yield from pause(village, "nightfall")
    yield from night(village)
    yield from day(village)
    if village.day == village.settings.last_day:
        yield from run(village, decide_on_points)
    if village.awaits_convoy or village.others_in_play:
        yield from run(village, name_exiles)


def _open(village: Village) -> Flow[None]:
    book, narrated = village.world.book, village.world.narrated
    show_face_up_cards(village)
    for rule in book.at_start:
        rule.at_start(village)
    if narrated:
        yield from pause(village, "welcome", take_stock)
    if not book.open_with_a_day.isdisjoint(village.deck):
        yield from day(village)
    if village.settings.captain == "before_night_1":
        village.hour = "eve"
        yield from run(village, _first_election, take_stock)
    if narrated and village.hour == "eve":
        yield from pause(village, "nightfall", take_stock)


def _first_election(village: Village) -> Flow[None]:
    if village.captain is None:
        yield from elect_captain(village)
