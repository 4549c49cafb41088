"""What every browser test needs: a device, and the checks that hold for any screen."""

import re
from contextlib import contextmanager
from functools import cache

from axe_playwright_python.sync_playwright import Axe

from meneur.text.catalogue import catalogue

PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1280, "height": 800}
PROJECTOR = {"width": 1920, "height": 1080}


@contextmanager
def device(chromium, *, size=PHONE, language="en"):
    """A page in a browser of its own. A script error, a breach of the content policy or a 500 fails."""
    context = chromium.new_context(
        viewport=size, locale=language, has_touch=size is PHONE, reduced_motion="reduce"
    )
    context.set_default_timeout(30_000)
    faults = []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    context.on("response", lambda response: response.status == 500 and faults.append(response.url))
    try:
        yield context.new_page()
    finally:
        context.close()
    assert faults == [], faults


def check_screen(page):
    """It is accessible, in one language, and no wider than the device."""
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []
    assert foreign_strings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def foreign_strings(page):
    """The page's texts and labels that come from the other language's wording."""
    texts = page.evaluate("""() => [...document.querySelectorAll("title, body *:not([lang])")].flatMap(e => [
        ...[...e.childNodes].filter(n => n.nodeType === Node.TEXT_NODE).map(n => n.data),
        ...["aria-label", "placeholder", "title", "alt"].map(name => e.getAttribute(name) ?? ""),
    ]).map(text => text.trim()).filter(Boolean)""")
    whole, pieces = _only_in_the_other(page.get_attribute("html", "lang"))
    return sorted({text for text in texts if text in whole or any(piece in text for piece in pieces)})


@cache
def _only_in_the_other(language):
    """Its whole entries, and the longer stretches between their placeholders."""
    own, other = (_sentences(code) for code in (language, {"en": "fr", "fr": "en"}[language]))
    everything = "\n".join(own)
    pieces = {piece.strip() for sentence in other for piece in re.split(r"\{\w+\}", sentence)}
    return set(other) - set(own), [piece for piece in pieces if len(piece) > 14 and piece not in everything]


def _sentences(language):
    entries = catalogue()[language].values()
    return [form for entry in entries for form in (entry.values() if isinstance(entry, dict) else [entry])]
