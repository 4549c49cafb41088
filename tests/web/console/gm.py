"""A GM with a console in hand, whose taps are counted by the page itself."""

from contextlib import contextmanager

from playwright.sync_api import expect

from meneur.engine.model.commands import Reply
from meneur.engine.model.questions import Pair
from meneur.evening import timeline
from tests.support import console
from tests.support.scenes import seated, table

expect.set_options(timeout=30_000)

ANA, BEN, CLOE, DAN, EVA, FIL, GUS, HANA = range(8)
SMALL = "werewolf seer witch hunter villager villager villager villager"
HOUSED = (
    "werewolf:farm seer:farm villager:farm villager:bailiff villager:tavern villager:church villager:barber"
    " villager villager villager"
)
_COUNT_TAPS = """window.taps = 0;
addEventListener("pointerdown", ({ target }) => (taps += !target.closest("[data-hold]")), true)"""


def classic(cards=SMALL, **options):
    """With no election, unless `options` has settings that ask for one."""
    return seated(table(cards, **options.pop("settings", {"captain": "none"})), **options)


def villages(*cards, **options):
    return seated(table(*(cards or (HOUSED, SMALL)), rules="multivillage"), **options)


def play_until(state, village, kind, answers=None):
    """Passes whatever it can, and otherwise names the last player, unless `answers` has that kind."""
    while (question := state.game.question(village)).kind != kind:
        answer = (answers or {}).get(question.kind, _quietest(question))
        timeline.play(state, Reply(village, state.game.token(village), answer, ()))


def _quietest(question):
    if question.may_pass:
        return None
    players, options = list(question.players), question.options
    if question.shape == "yes_no":
        return False
    if question.shape == "pair":
        return Pair(options[0], players[-1])
    if question.shape == "players":
        return players[-question.least :]
    return players[-1] if players else options[0]


class Gm:
    def __init__(self, server, game, village, page):
        self.server, self.game, self.village, self.page = server, game, village, page

    def open(self):
        self.page.add_init_script(_COUNT_TAPS)
        self.page.goto(self.server.gm_url(self.game, self.village))
        self.page.wait_for_selector("body[data-online]", state="attached")

    def act(self, action):
        return self.server.act(self.game, action)

    def fast_forward(self, kind, answers=None):
        self.act(lambda state: play_until(state, self.village, kind, answers))
        if self.page.url != "about:blank":
            self.catch_up()

    def catch_up(self):
        self.page.wait_for_selector(f"body:not(.is-settling) #step[data-token='{self.view.token}']")

    @property
    def view(self):
        return self.server.read(self.game, lambda state: state.game.gm_view(self.village))

    @property
    def square(self):
        return self.view.public.villages[self.village]

    @property
    def dead(self):
        return [seat.id for seat in self.square.seats if not seat.alive]

    @property
    def kind(self):
        return console.read_step(self.page)["kind"]

    def tap(self, *selectors):
        """A number is a seat."""
        for selector in selectors:
            console.tap(self.page, console.seat(selector) if isinstance(selector, int) else selector)

    def play(self, *selectors):
        """Taps that lead to another step."""
        token = console.read_step(self.page)["token"]
        self.tap(*selectors)
        console.moves_on(self.page, token)

    def name(self, *players):
        self.play(*players, "#confirm-choice")

    def start_correction(self, kind, player=None):
        self.tap("[data-sheet$='/corrections']", f"[data-sheet$='/corrections/{kind}']")
        if player is not None:
            self.tap(f".who [value='{player}']")

    def correct(self, kind, player=None, *, choice=None, text=None):
        self.start_correction(kind, player)
        if text is not None:
            expect(self.page.locator("#correction [name=text]")).to_be_focused()
            self.page.keyboard.insert_text(text)
        self.play(".what .primary" if choice is None else f".what button[value='{choice}']")

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text, use_inner_text=True)

    @contextmanager
    def holding(self, selector=".dock [data-hold]"):
        self.page.hover(selector)
        self.page.mouse.down()
        yield
        self.page.mouse.up()

    @contextmanager
    def taps(self, count):
        """Exactly this many, so that the manual's figures stay true."""
        before = self.page.evaluate("taps")
        yield
        assert self.page.evaluate("taps") - before == count
