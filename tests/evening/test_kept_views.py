"""A phone's view is kept between facts. It must always be what it would be if it were made anew."""

from contextlib import suppress
from random import Random

import pytest

from meneur import Refusal
from meneur.bots import random_answer
from meneur.evening import refereeing, seats, tasks, upkeep, views
from tests.support.scenes import offline, seated
from tests.support.tables import busy_villages, random_table


@pytest.mark.parametrize("gm", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_a_kept_view_is_never_out_of_date(seed, gm):
    rng = Random(seed)
    options = {"gm": gm, "chat": True, "phone_days": True, "phone_nights": True}
    evening = offline(seated(random_table(rng, most_seats=8), phones=True, **options))
    phones, reused = [phone.id for phone in seats.seated_phones(evening).values()], 0
    seen = [views.phone(evening, phone) for phone in phones]
    for _ in range(300):
        if evening.game.over:
            break
        if due := [view for view in seen if view.task and not view.task.done and rng.random() < 0.9]:
            view = rng.choice(due)
            with suppress(Refusal):
                tasks.answer(evening, view.me.id, view.task.token, random_answer(view.task.question, rng))
        elif gm:
            village = rng.choice(busy_villages(evening.game))
            refereeing.let_bots_play(evening, village, evening.game.token(village))
        else:
            evening.now = evening.wake_at or evening.now
        upkeep.keep_up(evening)

        kept = [views.phone(evening, phone) for phone in phones]
        reused += sum(new is old for new, old in zip(kept, seen, strict=True))
        evening.phone_views.clear()
        seen = [views.phone(evening, phone) for phone in phones]
        assert kept == seen
    assert reused
