"""Whatever is sent with a real link, the API answers as its schema says, and never with a 500."""

import os
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from meneur.evening import Evening
from meneur.evening.table import devices
from meneur.web.links import gm_link, player_link, public_link
from tests.support.api import organiser_api
from tests.support.inside import routes
from tests.support.scenes import lobby, voting
from tests.support.staging import state_of

OPERATIONS = [
    route for route in routes() if route.is_api and route.method != "WS" and "openapi" not in route.path
]
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 20))  # for each route
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def schema(server):
    with organiser_api(server.organiser_url()) as organiser:
        return schemathesis.openapi.from_dict(organiser.get("/openapi.json"))


def viewer_of(route, server, organiser, game):
    def link(evening):
        state = state_of(evening)
        if route.path.startswith("/api/v1/console"):
            return gm_link(evening, 0)
        if route.path.startswith("/api/v1/phone"):
            return player_link(game, devices.seated_phones(state)[state.game.question(0).deciders[0]].id)
        return public_link(evening) if route.path == "/api/v1/join" else None

    own = server.look(game, link)
    return organiser.using(server.site.keyring.sign(own)) if own else organiser


def open_token(viewer):
    """With a stale one, nothing would get past the first check."""
    seen = viewer.send("GET", "/view").json()
    step = (seen.get("console") or {}).get("backstage") or (seen.get("phone") or {}).get("task")
    return step["token"] if step else ""


@pytest.mark.parametrize("route", OPERATIONS, ids=str)
def test_nothing_that_is_sent_breaks_the_api(route, schema, server, organiser):
    game = server.new_game(lobby if re.search("/draft|/use$|/deal$|/join$", route.path) else voting)
    viewer, operation = viewer_of(route, server, organiser, game), schema[route.path][route.method]
    sound, unsound = (operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(sound | unsound if operation.body else sound, st.integers(0, 30))
    def send(case, player):
        for parameters in (case.path_parameters, case.query):
            if parameters and "game" in parameters:
                parameters["game"] = game
        if isinstance(case.body, dict):
            live = {"token": open_token(viewer)} | ({"player": player} if player < 24 else {})
            case.body |= {key: value for key, value in live.items() if key in case.body}
        headers = {"Authorization": f"Bearer {viewer.link}"}
        # Some routes play hundreds of games, on a machine that may be busy.
        case.call_and_validate(base_url=server.url, headers=headers, checks=CHECKS, timeout=120)

    send()
    if route.method != "DELETE":
        saved = Evening(game, server.look(game, Evening.facts), 0)
        assert saved.screen() == server.look(game, Evening.screen)
