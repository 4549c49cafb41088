"""Running a step of the day so that a GM's correction cannot leave it out of date."""

from collections.abc import Callable
from typing import TypeVar

from meneur.engine.flow.vacancies import fill_vacancies
from meneur.engine.mechanics.asking import cue
from meneur.engine.mechanics.deaths import settle
from meneur.engine.mechanics.powers import show_face_up_cards
from meneur.engine.model.questions import Corrected, Flow
from meneur.engine.model.state import Village

T = TypeVar("T")
Step = Callable[[Village], Flow[T]]


def take_stock(village: Village) -> Flow[None]:
    """Meets the newcomers, settles the deaths and checks for victory."""
    today = village.today
    while today.to_hand_over:
        if village.world.narrated and (newcomer := village.resident(today.to_hand_over[0])):
            yield cue("handover", about=newcomer)
        today.to_hand_over = today.to_hand_over[1:]
    show_face_up_cards(village)
    yield from settle(village)


def catch_up(village: Village) -> Flow[None]:
    yield from take_stock(village)
    yield from fill_vacancies(village)


def run(village: Village, step: Step[T], after_correction: Step[None] = catch_up) -> Flow[T]:
    """After a correction, its consequences are settled and the step starts again.

    So a step keeps its progress in the state, never in local variables.
    """
    # With no GM, only the end of another village can put a question out of date.
    if village.world.narrated or village.others_in_play:
        return _run_again_if_corrected(village, step, after_correction)
    return step(village)


def _run_again_if_corrected(village: Village, step: Step[T], after_correction: Step[None]) -> Flow[T]:
    corrected = False
    while True:
        try:
            if corrected:
                yield from after_correction(village)
            return (yield from step(village))
        except Corrected:
            corrected = True


def pause(village: Village, kind: str, after_correction: Step[None] = catch_up) -> Flow[None]:
    def wait(_: Village) -> Flow[None]:
        yield cue(kind)

    return run(village, wait, after_correction)
