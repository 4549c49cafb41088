"""What an update costs: a village is drawn once, and a part only when it changes."""

from collections import Counter

import pytest

from meneur.engine.model.commands import Correction
from meneur.evening.table import bot_seats, chat
from meneur.web.links import player_link
from meneur.web.presenters.phone.feed import Feed
from meneur.web.presenters.shared import painter
from meneur.web.presenters.viewer import Viewer
from tests.support.scenes import dealt
from tests.support.staging import correct, state_of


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
        links = [player_link(game, phone) for phone in state_of(evening).devices.phones]
        return [Feed(Viewer(link, "/", "en", server.site.keyring, ""))(evening) for link in links]

    return server.look(game, every_phone)


def test_fifty_phones_share_three_rings_and_one_log_a_village(server, drawn):
    game = server.new_game(dealt(50, phones=True, chat=True))
    assert len({parts["ring"] for parts in update(server, game)}) == drawn["phone/seats.html"] == 3
    drawn.clear()
    server.act(game, lambda state: chat.send(state, 0, "village", "Good evening"))
    update(server, game)
    assert drawn == {"phone/log.html": 1}


def test_a_step_of_a_gms_night_draws_nothing_public(server, drawn):
    game = server.new_game(dealt(12, phones=True))
    while not server.read(game, lambda state: state.game.progress()[0].call):
        server.act(game, lambda state: bot_seats.play_step(state, 0))
    update(server, game)
    drawn.clear()
    server.act(game, lambda state: bot_seats.play_step(state, 0))
    update(server, game)
    assert set(drawn) <= {"phone/known.html", "phone/card.html"}


def test_a_new_name_reaches_every_part_that_had_the_old_one(server):
    game = server.new_game(dealt(8, phones=True, chat=True))
    server.act(game, lambda state: chat.send(state, 0, "village", "Good evening"))
    old = server.read(game, lambda state: state.names[0])
    update(server, game)

    def rename(state):
        correct(state, Correction(0, state.game.token(0), "rename", player=0, text="Zéphyr"))

    server.act(game, rename)
    for parts in update(server, game):
        assert "Zéphyr" in parts["log-village"]
        assert f">{old}<" not in "".join(parts.values())
