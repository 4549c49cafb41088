"""What an update costs: a village is drawn once, and a part only when it changes."""

from collections import Counter

import pytest

from meneur.engine.model.commands import Correction
from meneur.evening import chat, refereeing, robots
from meneur.web.access import Access
from meneur.web.pages.phone.feed import Feed
from meneur.web.pages.screen import painter
from meneur.web.site import player_link
from tests.support.scenes import dealt


@pytest.fixture
def drawn(monkeypatch):
    """How often each template has been rendered."""
    counts, render = Counter(), painter.render

    def counted(template, *arguments, **context):
        counts[template] += 1
        return render(template, *arguments, **context)

    monkeypatch.setattr(painter, "render", counted)
    return counts


def update(server, game):
    def every_phone(evening):
        ways_in = [Access(server.site, player_link(game, phone), game) for phone in evening.phones]
        return [Feed(access, "en")(evening) for access in ways_in]

    return server.read(game, every_phone)


def test_fifty_phones_share_three_rings_and_one_log_a_village(server, drawn):
    game = server.new_game(dealt(50, phones=True, chat=True))
    assert len({parts["ring"] for parts in update(server, game)}) == drawn["phone/seats.html"] == 3
    drawn.clear()
    server.act(game, lambda evening: chat.send(evening, 0, "village", "Good evening"))
    update(server, game)
    assert drawn == {"phone/log.html": 1}


def test_a_step_of_a_gms_night_draws_nothing_public(server, drawn):
    game = server.new_game(dealt(12, phones=True))
    while not server.read(game, lambda evening: evening.game.progress()[0].call):
        server.act(game, lambda evening: robots.play_step(evening, 0))
    update(server, game)
    drawn.clear()
    server.act(game, lambda evening: robots.play_step(evening, 0))
    update(server, game)
    assert set(drawn) <= {"phone/known.html", "phone/card.html"}


def test_a_new_name_reaches_every_part_that_had_the_old_one(server):
    game = server.new_game(dealt(8, phones=True, chat=True))
    server.act(game, lambda evening: chat.send(evening, 0, "village", "Good evening"))
    old = server.read(game, lambda evening: evening.names[0])
    update(server, game)

    def rename(evening):
        refereeing.correct(evening, Correction(0, evening.game.token(0), "rename", player=0, text="Zéphyr"))

    server.act(game, rename)
    for parts in update(server, game):
        assert "Zéphyr" in parts["log-village"]
        assert f">{old}<" not in "".join(parts.values())
