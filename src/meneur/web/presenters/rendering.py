"""Templates into pages, and into the parts of pages that are kept up to date."""

from functools import cache, lru_cache

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from meneur.text import Wording
from meneur.text.sorting import alphabetical
from meneur.web import assets
from meneur.web.digests import digest
from meneur.web.presenters.ring import ring


@cache
def wording_in(language: str) -> Wording:
    return Wording(language)


@lru_cache(maxsize=256)
def qr_code(url: str) -> Markup:
    return Markup(
        segno.make(url, error="m").svg_inline(omitsize=True, border=2, svgclass=None, lineclass=None)
    )


templates = Environment(
    loader=PackageLoader("meneur.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(static=assets.url, ring=ring, qr_code=qr_code)
templates.filters.update(
    alphabetical=lambda names: sorted(names, key=alphabetical),
    by_name=lambda people: sorted(people, key=lambda person: alphabetical(person.name)),
)


def render(template: str, language: str, /, **context: object) -> Markup:
    """`t` words a key. Pass another, such as a narrator's, to have the captain's title right."""
    return Markup(
        templates.get_template(template).render({"t": wording_in(language), "lang": language, **context})
    )


def onward(path: str, language: str) -> Markup:
    """For a part of a live page that has nothing left to show: the browser goes on to `path`."""
    return render("parts/onward.html", language, path=path)


def part(name: str, html: str) -> Markup:
    """Wraps a piece of a page, which a browser replaces only if its digest has changed."""
    return Markup(f'<div id="{escape(name)}" data-part="{digest(html.encode())}">{escape(html)}</div>')
