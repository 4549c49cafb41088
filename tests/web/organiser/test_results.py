import html
import re
from dataclasses import replace

import pytest

from meneur.engine.model.commands import Correction, Reply, Undo
from meneur.evening import facts, timeline
from meneur.evening.table import devices
from meneur.web.presenters.shared.journeys import Journey, journeys, picture
from tests.support.endings import play_next_step, played
from tests.support.scenes import dealt, offline, seated, table
from tests.support.staging import stop
from tests.web.console.gm import play_until

SIX = table("werewolf seer witch hunter villager villager")
ODD_NAME = '<b>Léo</b> "x" =1+1'


def viewers(server, game):
    phone = server.read(game, lambda state: devices.seated_phones(state)[0].id)
    return [
        server.organiser_url(game),
        server.gm_url(game),
        server.public_url(game),
        server.player_url(game, phone),
    ]


def stage(text, name):
    """What one stage of the results says."""
    section = text.partition(f'<section class="stage" id="{name}"')[2].partition('<div class="dock">')[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", section)).split())


def test_nobody_has_results_while_one_village_still_plays(server, http):
    def one_has_ended(state):
        return any(village.outcome != "playing" for village in state.game.progress())

    game = server.new_game(played(dealt(50, phones=True), one_has_ended))
    assert [http.get(f"{url}/results").status_code for url in viewers(server, game)] == [409] * 4
    server.act(game, stop)
    pages = [http.get(f"{url}/results").raise_for_status().text for url in viewers(server, game)]
    assert ["/o/" in text for text in pages] == [True, False, False, False]


def test_the_results_name_the_wolves_and_score_the_dead(server, http):
    game = server.new_game(played(seated(SIX)))
    server.act(game, lambda state: state.record(facts.Guess(1, (0, 2, 3))))
    text = http.get(f"{server.public_url(game)}/results").text
    assert stage(text, "pack").endswith("just one among you. Ana Werewolf")
    assert stage(text, "guesses").endswith("Ben Wolves found: Ana Wrongly accused: Cloé and Dan −1 point")
    assert re.search(r'<p class="was-secret">Ben gazes', text)
    assert re.search(r"<p>Day breaks", text)
    assert 'id="journeys"' not in text


def test_each_phone_is_marked_on_its_own_results_alone(server, http):
    game = server.new_game(played(seated(SIX, phones=True)))
    phones = server.read(
        game, lambda state: [phone.id for _, phone in sorted(devices.seated_phones(state).items())]
    )
    urls = [*(server.player_url(game, phone) for phone in phones[:2]), server.public_url(game)]
    rows = [http.get(f"{url}/results").text.partition('id="cards"')[2].split("<li") for url in urls]
    marked = [[re.findall("<strong>(.*?)<", row)[0] for row in page if ">You<" in row] for page in rows]
    assert marked == [["Ana"], ["Ben"], []]


def test_once_another_game_follows_only_the_organiser_and_the_gm_keep_the_results(server, http):
    game = server.new_game(played(seated(SIX, phones=True)))
    sequels = {http.post(f"{server.organiser_url(game)}/again").headers["location"] for _ in range(2)}
    assert len(sequels) == 1
    assert [http.get(f"{url}/results").status_code for url in viewers(server, game)] == [200, 200, 303, 303]


def test_results_that_slept_through_an_undo_and_another_end_are_left(server, http):
    def end_by(state, player):
        play_until(state, 0, "hanging")
        timeline.play(state, Reply(0, state.game.token(0), player, ()))
        while not state.game.over:
            play_next_step(state)

    def end_otherwise(state):
        while state.game.over or state.game.question(0).kind != "hanging":
            timeline.play(state, Undo(0, state.game.token(0)))
        end_by(state, 1)

    def leaves(url):
        return "data-goto" in http.get(server.url + url).json()["parts"]["onward"]

    def followed():
        pages = (http.get(f"{url}/results").text for url in viewers(server, game))
        return [html.unescape(re.search('data-live="(.*?)"', page)[1]) for page in pages]

    cards = table("werewolf villager villager villager", captain="none", wolves_win_at="parity")
    game = server.new_game(seated(cards, phones=True))
    server.act(game, lambda state: end_by(state, 0))
    asleep = followed()
    assert not any(map(leaves, asleep))
    server.act(game, end_otherwise)
    assert all(map(leaves, asleep))
    assert not any(map(leaves, followed()))


def test_a_link_opens_only_its_own_kind_of_page(server, http):
    game = server.new_game(played(seated(SIX, phones=True)))
    _, _, public, player = viewers(server, game)
    for url in (public, player):
        assert http.get(f"{url}/print/cards").status_code == 404
        assert http.get(re.sub("/[sp]/", "/g/", url) + "/print/cards").status_code == 403


def test_a_scenario_is_offered_or_else_the_reason_is_given(server, http):
    url = server.organiser_url(server.new_game(played(seated(SIX))))
    assert f'href="{url.removeprefix(server.url)}/scenario"' in http.get(f"{url}/results").text
    assert "Ana" in http.get(f"{url}/scenario").raise_for_status().text

    game = server.new_game(seated(SIX))
    server.act(game, lambda e: timeline.play(e, Correction(0, e.game.token(0), "kill", 1)))
    server.act(game, stop)
    reason = http.get(f"{server.organiser_url(game)}/scenario", headers={"Accept": "application/json"}).json()
    assert reason["error"] == "scenario.export.corrected"
    assert reason["message"] in stage(http.get(f"{server.organiser_url(game)}/results").text, "after")


@pytest.mark.parametrize("page", ["", "/results", "/print/cards", "/print/state"])
def test_a_name_is_only_ever_text(server, http, page):
    def prepare(state):
        dealt(30)(state)
        first = state.game.public_view().villages[0].seats[0].id
        timeline.play(state, Correction(0, state.game.token(0), "rename", first, text=ODD_NAME))
        timeline.play(state, Correction(0, state.game.token(0), "move", first, option=state.village_names[1]))
        stop(state)

    text = http.get(server.organiser_url(server.new_game(prepare)) + page).text
    assert "<b>Léo" not in text
    assert ODD_NAME in html.unescape(text)


def test_every_departure_is_a_journey_that_ends_where_the_traveller_arrived():
    events = offline(played(dealt(50))).game.reveal().events
    arrivals = [(e.data["player"], e.data["village"], e.village) for e in events if e.kind == "arrived"]
    made = list(journeys(events))
    assert len(made) == sum(event.kind == "departed" for event in events) > 4
    assert sorted((j.player, j.origin, j.destination) for j in made if not j.died) == sorted(arrivals)


def test_journeys_share_a_row_only_on_different_stretches_of_the_road():
    first = Journey(1, 0, 0, 1, "seer", False, False)
    ways = [(0, 1), (2, 1), (1, 0), (0, 2), (1, 2)]
    drawn = picture([replace(first, origin=a, destination=b) for a, b in ways], 3)
    rows = sorted({arrow.y for arrow in drawn.arrows})
    assert [rows.index(arrow.y) for arrow in drawn.arrows] == [0, 0, 1, 2, 3]
    assert [sum(row in band for row in rows) for band in drawn.bands] == [1] * 4
