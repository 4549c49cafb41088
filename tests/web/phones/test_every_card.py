"""Every card and building, played with no GM through the pages' own forms."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from meneur.engine.catalogue import BUILDINGS, CARDS
from tests.support.phones import phone_urls, task_form, waiting_tasks
from tests.support.scenes import NAMES, seated, table

SCRIPTED = {"Accept": "application/json"}
HOUSES = " ".join(f"villager:{building}" for building in BUILDINGS)
TABLES = {
    "first": ["werewolf seer witch hunter cupid little_girl thief defender elder fox"],
    "second": ["white_wolf big_bad_wolf bear_tamer knight gypsy raven wild_child sister sister judge"],
    "third": [
        "wolf_father brother brother villager_villager piper idiot scapegoat wolf_hound sectarian actor"
    ],
    "servant": ["werewolf servant villager villager villager villager villager"],
    "angel": ["werewolf angel villager villager villager"],
    "houses": [f"werewolf:farm pyromaniac villager villager {HOUSES}"],
    # With two wolves, neither village can end before the first convoy.
    "exiles": ["werewolf:farm werewolf seer:farm villager:bailiff villager:farm" + " villager" * 4] * 2,
}
EXTRAS = {
    "first": {"spare": ("villager", "villager")},
    "third": {"stage": ("seer", "fox"), "group": NAMES[:5]},
}
# What each table must have been asked, beside the votes.
ASKED = {
    "first": {
        "thief",
        "cupid",
        "defender",
        "seer",
        "fox",
        "wolves",
        "peek",
        "heal",
        "poison",
        "doze",
    },
    "second": {"wild_child", "big_bad_wolf", "gypsy", "raven", "judge"},
    "third": {"actor", "wolf_hound", "piper", "infect"},
    "servant": {"servant"},
    "angel": {"hanging"},
    "houses": {"pyromaniac", "barber", "church", "tavern", "school", "pardon"},
    "exiles": {"captain_exile", "council_exile", "handover"},
}


def test_these_tables_leave_nothing_out():
    words = {word for villages in TABLES.values() for word in " ".join(villages).replace(":", " ").split()}
    assert words == {*CARDS, *BUILDINGS}


@pytest.mark.parametrize("name", TABLES)
def test_a_game_with_no_gm_is_played_to_its_end(server, http, name):
    setup = table(*TABLES[name], rules="multivillage" if name == "exiles" else "classic")
    setup = replace(setup, villages=[replace(village, **EXTRAS.get(name, {})) for village in setup.villages])
    game = server.new_game(seated(setup, phones=True, gm=False, call_seconds=0, patience_seconds=0))
    server.act(game, _fix_the_lots)
    urls, screen, rng, asked = phone_urls(server, game), server.public_url(game), Random(1), set()

    for _ in range(400):
        if server.read(game, lambda state: state.stage) == "over":
            break
        http.headers["Accept-Language"] = rng.choice(["en", "fr"])
        assert http.get(screen).is_success
        assert http.get(f"{screen}/voice").is_success
        for player, task in server.read(game, waiting_tasks).items():
            asked |= {task.question.kind, *(power.kind for power in task.question.powers)}
            form = task_form(http.get(urls[player]).text)
            if form.buttons:
                sent = http.post(f"{urls[player]}/answer", data=form.filled(rng), headers=SCRIPTED)
                assert sent.is_success or sent.json()["error"] in (
                    "error.answer.no_pass",
                    "error.answer.player",
                )

    assert all(f'{url.removeprefix(server.url)}/results"' in http.get(url).text for url in urls.values())
    assert ASKED[name] - asked == set()


def _fix_the_lots(state):
    state.opened = msgspec.structs.replace(state.opened, salt="the same in every run")
