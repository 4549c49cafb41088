"""Whatever is posted to a page's form, with a real link, there is no 500, and every page still opens."""

import asyncio
import os
import re
from collections import defaultdict
from contextlib import AsyncExitStack
from html.parser import HTMLParser
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from meneur.web.links import gm_link, player_link, public_link
from tests.support.inside import inside, routes
from tests.support.scenes import dealt, lobby, voting

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 10))  # for each route, in each scene
# Besides those that the pages show: every field that a route reads by name.
READ = re.compile(r"""forms\.\w+\([^"\n]*"(\w+)"\)|"(\w+)" in form|form\.get\("(\w+)\"""")
FIELDS = sorted(
    {
        "".join(groups)
        for source in Path(str(files("meneur.web"))).rglob("*.py")
        for groups in READ.findall(source.read_text(encoding="utf-8"))
    }
)
# The odds come from other processes, and take no field.
ROUTES = [route for route in routes() if not route.is_api and "/odds" not in route.path]
JUNK = st.one_of(
    st.integers(-1, 30).map(str),
    st.sampled_from(["", " ", "\0", "٣", "²", "1e9", "9" * 30, "x" * 5000, "<b>", "../", "club_1", "nan"]),
    st.text(max_size=8),
)


SCENES = {
    "lobby": lobby,
    "recording": dealt(12, phones=True, physical_cards=True),
    "voting": voting,
    "no GM": dealt(12, phones=True, gm=False, chat=True),
}


def scenes_for(path):
    if "/setup" in path:
        return ["lobby"]
    return ["voting", {"/g": "recording", "/s": "lobby"}.get(path[:2], "no GM")]


class Offered(HTMLParser):
    """The values that pages offer for each field, tokens included."""

    def __init__(self):
        super().__init__()
        self.values, self._select = defaultdict(dict), None

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self._select = found.get("name") if tag == "select" else self._select
        if tag in ("input", "button", "option") and (
            name := self._select if tag == "option" else found.get("name")
        ):
            self.values[name][found.get("value") or ""] = None


class Visitor:
    def __init__(self, app, link, values):
        self.app, self.link, self.values = app, app.site.keyring.sign(link), values
        self._pages = [r for r in ROUTES if r.method == "GET" and r.path.startswith(f"{link.page}/{{link}}")]

    @classmethod
    async def of(cls, app, route, scene):
        game = await app.new_game(SCENES[scene])
        phone = await app.read(game, lambda state: next(iter(state.devices.phones)))
        links = await app.look(game, lambda e: [gm_link(e, 0), public_link(e), player_link(game, phone)])
        link = next((link for link in links if route.path.startswith(f"{link.page}/")), None)
        return cls(
            app, link or await app.site.organiser_link(), {"game": game, "phone": phone, "step": "rules"}
        )

    async def send(self, route, **options):
        response = await self.app.send(route, self.link, self.values, **options)
        assert response.status_code < 500, route
        return response

    async def offered(self):
        parser = Offered()
        for page in self._pages:
            parser.feed((await self.send(page)).text)
        return parser.values


@pytest.mark.parametrize(
    ("route", "scene"),
    [(r, scene) for r in ROUTES if r.method == "POST" for scene in scenes_for(r.path)],
    ids=str,
)
def test_nothing_that_is_posted_breaks_a_page(route, scene, tmp_path):
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        app = runner.run(stack.enter_async_context(inside(tmp_path / "games.db")))
        visitor = runner.run(Visitor.of(app, route, scene))
        offered = runner.run(visitor.offered())

        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.lists(JUNK, min_size=3, max_size=3), st.randoms(use_true_random=True), st.booleans())
        def post(junk, rng, scripted):
            """Most fields are as a page would send them, so that the junk gets past the first check."""
            form = {}
            for name in sorted({*FIELDS, *offered}):
                if name == "token" or rng.random() < 0.6:
                    is_sound = name in offered and rng.random() < (0.9 if name == "token" else 0.7)
                    form[name] = rng.choices(
                        list(offered[name]) if is_sound else junk, k=rng.choice([1, 1, 2])
                    )
            headers = {"Accept": "application/json"} if scripted else {}
            runner.run(visitor.send(route, data=form, headers=headers))

        try:
            post()
            runner.run(visitor.offered())
        finally:
            runner.run(stack.aclose())
