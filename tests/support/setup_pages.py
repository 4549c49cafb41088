"""The set-up, by the taps that an organiser makes."""

import re

from playwright.sync_api import expect

PATIENCE = 30_000


def wait_until_live(page):
    page.wait_for_selector("body[data-online=true]", state="attached")


def shows(page, selector, text, patience=PATIENCE):
    """Waits for an element to hold this text, or for several to hold these."""
    expect(page.locator(selector)).to_contain_text(text, timeout=patience)


def paste(page, names):
    """On the first step, with nobody listed yet."""
    wait_until_live(page)
    page.fill("#names", "\n".join(names))
    page.click("#add")
    expect(page.locator(".roster .chip")).to_have_count(len(names), timeout=PATIENCE)


def go_on(page, step):
    page.click("#next")
    page.wait_for_url(f"**/setup/{step}")
    wait_until_live(page)


def set_up(page, desk_url, names, choose=()):
    """From the desk to the overview of a dealt game, whose id it returns.

    `choose` lists choices of the last step, such as "gm-false" or "physical_cards-true".
    """
    page.goto(desk_url)
    page.click("form[action$='/games'] button")
    paste(page, names)
    for step in ("deck", "seating", "rules"):
        go_on(page, step)
    for choice in choose:
        page.click(f"#{choice}")
        page.wait_for_selector(f"#{choice}[checked]")
    page.click("#deal")
    page.wait_for_url(re.compile(r"/games/\w+$"))
    return page.url.rpartition("/")[2]
