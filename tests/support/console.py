"""Playing a console as a GM does: by tapping what is on its screen."""

_READ = """() => {
    const form = document.getElementById("step");
    const values = (selector) => [...form.querySelectorAll(selector)].map((element) => element.value);
    return {
        ...form.dataset,
        seats: values("[name=player]:enabled"),
        options: values("[name=option]"),
        chosen: values("[name=option]:checked"),
        mayPass: !!form.querySelector(".dock .second[name=pass][data-in~=result]"),
        waits: !!form.querySelector(".waiting"),
    };
}"""
_MOVED_ON = """(token) => document.getElementById("confirm").open
    || (document.getElementById("step").dataset.token !== token && !document.querySelector(".is-settling"))"""


def read_step(page):
    """Its `token`, `kind` and `shape`, and the `seats` and `options` that can be tapped."""
    page.wait_for_selector("body[data-online] #step", state="attached")
    return page.evaluate(_READ)


def tap(page, selector):
    """With a finger where there is a touch screen, and with the mouse elsewhere."""
    if not hasattr(page, "locator"):  # a tab of Firefox or WebKit
        page.click(selector)
        return
    target = page.locator(selector).locator("visible=true")
    (target.tap if page.viewport_size["width"] < 960 else target.click)()


def seat(player):
    return f"#step [name=player][value='{player}']"


def option(value):
    return f"#step [name=option][value='{value}']"


def moves_on(page, token):
    """Waits for the step after this one, and confirms on the way if the console asks."""
    page.wait_for_function(_MOVED_ON, arg=token)
    while page.evaluate("document.getElementById('confirm').open"):
        tap(page, "#confirm [value=yes]")
        page.wait_for_function(_MOVED_ON, arg=token)


def is_over(page):
    """Whether this console's village has ended."""
    return read_step(page)["kind"] == "ended"


def play_step(page, rng):
    """Answers the open step at random. False if the console waits for others, or has ended."""
    step = read_step(page)
    if step["waits"] or step["kind"] == "ended":
        return False
    if step.get("mode", "result") != "result":
        tap(page, "[name=mode][value=result]")
    _answer(page, rng, step)
    moves_on(page, step["token"])
    return True


def play_to_the_end(page, rng, *others):
    """Plays one console to its end, or the consoles of all the villages of a game, in turn."""
    playing = [page, *others]
    while playing:
        played = False
        for console in playing:
            played |= play_step(console, rng)
            if is_over(console):
                playing.remove(console)
                for other in playing:
                    other.reload()  # an end may change its question, and the news may still be on its way
                break
        else:
            if not played:
                playing[0].wait_for_selector("#step:not(:has(.waiting)), #step[data-kind=ended]")


def _answer(page, rng, step):
    shape = step.get("shape")
    if step["kind"] == "recording":
        tap(page, seat(rng.choice(step["seats"])) if step["seats"] else "#next")
    elif shape in ("cue", "secret") or (shape == "powers" and not (step["options"] and rng.random() < 0.4)):
        tap(page, "#next")
    elif shape == "yes_no":
        tap(page, f".dock [name=yes][value='{rng.randrange(2)}']")
    elif step["mayPass"] and rng.random() < 0.15:
        tap(page, ".dock [name=pass]")
    else:
        _choose(page, rng, step)


def _choose(page, rng, step):
    at_once = "atOnce" in step
    if step["options"] and not step["chosen"]:
        chosen = option(rng.choice(step["options"]))
        at_once = page.get_attribute(chosen, "data-at-once") is not None
        tap(page, chosen)
        step = read_step(page)
    if step["shape"] != "option":
        for player in rng.sample(step["seats"], int(step["least"])):
            tap(page, seat(player))
    if not at_once:
        tap(page, "#confirm-choice")
