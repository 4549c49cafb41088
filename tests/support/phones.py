"""Players for tests of the pages: one who reads a phone's HTML, and one who taps on it in a browser."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from meneur.evening.table import devices, tasks
from tests.support.endings import play_next_step


def phone_urls(server, game):
    """Each seated phone's page, by player."""
    phones = server.read(game, devices.seated_phones)
    return {player: server.player_url(game, phones[player].id) for player in sorted(phones)}


def waiting_tasks(state):
    """The tasks that have no answer yet, by player."""
    found = {player: tasks.task_of(state, state.game.player_view(player)) for player in state.names}
    return {player: task for player, task in found.items() if task and not task.done}


def asks(kind):
    """A condition for `play_until`: the first village's phones have come to this question."""

    def is_open(state):
        question = state.game.question(0)
        shown = state.options.gm or any(t.question.kind == kind for t in waiting_tasks(state).values())
        return question and question.kind == kind and shown

    return is_open


def play_until(server, game, condition):
    """Plays for everyone, a move at a time and behind the pages' backs."""

    def move(state):
        if condition(state):
            return True
        assert state.stage == "playing"
        (play_next_step if state.options.gm else _answer_one)(state)
        return False

    while not server.act(game, move):
        pass


def _answer_one(state):
    """With the last players that may be named, so that the first seats live longest."""
    for player, task in list(waiting_tasks(state).items())[:1]:
        question, given = task.question, None
        if task.sort == "ballot" and question.shape == "player":
            given = question.nameable_by(player)[-1]
        elif question.shape == "players":
            given = question.players[-question.most :]
        tasks.answer(state, player, task.token, given)


@dataclass
class TaskForm:
    """What a phone's page offers. The ring is the same on all, and `players` says which of it is open."""

    token: str = ""
    players: list = field(default_factory=list)
    most: int = 1
    options: list = field(default_factory=list)
    buttons: list = field(default_factory=list)  # (name, value) of those that work

    def filled(self, rng):
        """The fields of any answer that the page allows, though the rules may yet refuse a pass or a pair."""
        name, value = rng.choice(self.buttons if rng.random() < 0.2 else self.buttons[-1:])
        chosen = {"player": rng.sample(self.players, min(self.most, len(self.players)))}
        if self.options:
            chosen["option"] = rng.choice(self.options)
        return {"token": self.token, **chosen, name: value}


def task_form(html):
    reader = _FormReader()
    reader.feed(html[html.find('<form class="task') :].partition("</form>")[0])
    return reader.form


class _FormReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.form = TaskForm()

    def handle_starttag(self, tag, attrs):
        attrs, form = dict(attrs), self.form
        if attrs.get("id") == "answer":
            form.token, form.most = attrs["data-choice"], int(attrs["data-most"])
            form.players = attrs["data-players"].split()
        elif tag == "option" and attrs["value"]:
            form.options.append(attrs["value"])
        elif tag == "button" and "disabled" not in attrs:
            form.buttons.append((attrs["name"], attrs["value"]))


def tap_when_asked(page, task, *names):
    """Waits for this task to reach a browser, taps these seats or else the first open ones, and confirms."""
    form = page.locator(f'#answer[data-choice="{task.token}"]')
    open_seats = form.get_attribute("data-players").split()
    for name in names:
        page.locator("#ring .seat", has=page.get_by_text(name, exact=True)).click()
    for player in () if names else open_seats[: task.question.most]:
        page.click(f"#seat-{player}")
    if task.question.options:
        page.select_option("#option", task.question.options[0])
    with page.expect_response(lambda response: response.request.method == "POST") as sent:
        form.locator("button").last.click()
    assert sent.value.ok, sent.value.text()


def held(page, what):
    """The text that shows while "card" or "known" is held down."""
    page.hover(f'[data-hold="{what}"]')
    page.mouse.down()
    text = page.locator(".hand:visible").inner_text()
    page.mouse.up()
    return text
