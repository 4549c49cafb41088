"""Players for tests of the pages: one who reads a phone's HTML, and one who taps on it in a browser."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from meneur.evening import seats


def phone_urls(server, game):
    """Each seated phone's page, by player."""
    phones = server.read(game, seats.seated_phones)
    return {player: server.player_url(game, phones[player].id) for player in sorted(phones)}


@dataclass
class TaskForm:
    """What a phone's page offers. The ring is the same on all, and `players` says which of it is open."""

    token: str = ""
    players: list = field(default_factory=list)
    most: int = 1
    options: list = field(default_factory=list)
    buttons: list = field(default_factory=list)  # (name, value) of those that work
    is_cast: bool = False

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
            form.players, form.is_cast = attrs["data-players"].split(), bool(attrs["data-chosen"])
        elif tag == "option" and attrs["value"]:
            form.options.append(attrs["value"])
        elif tag == "button" and "disabled" not in attrs:
            form.buttons.append((attrs["name"], attrs["value"]))


def tap_through(page, *names):
    """Answers the task on a browser's screen with these seats, or else the first that are open.

    Returns False if there is nothing to answer. The answer may come too late, as anyone's can.
    """
    form = page.evaluate("""() => {
        const form = document.getElementById("answer");
        const works = form?.querySelector("button:enabled") && !form.dataset.chosen;
        return works ? { ...form.dataset, options: form.elements.option?.length ?? 0 } : null;
    }""")
    if form is None:
        return False
    page.check("#tab-village")
    for name in names:
        page.locator("#ring .seat", has_text=name).click()
    for player in () if names else form["players"].split()[: int(form["most"])]:
        page.click(f"#seat-{player}")
    if form["options"]:
        page.select_option("#option", index=form["options"] - 1)
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.locator("#answer button").last.click()
    return True


def held(page, what):
    """The text that shows while "card" or "known" is held down."""
    page.hover(f'[data-hold="{what}"]')
    page.mouse.down()
    text = page.locator(".hand:visible").inner_text()
    page.mouse.up()
    return text
