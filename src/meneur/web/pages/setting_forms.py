"""What the forms of `parts/settings.html` send."""

from collections.abc import Sequence

from starlette.datastructures import FormData

from meneur.engine.mechanics.routes import redirected
from meneur.engine.model.errors import Invalid
from meneur.engine.model.settings import ALLOWED, EXILES, RouteTable, Value
from meneur.web import forms
from meneur.web.presenters.shared.settings import value_of


def settings_in(form: FormData, routes: str | RouteTable, villages: Sequence[str]) -> dict[str, Value]:
    """A turned arrow is a change to `routes`, the ones that stand now."""
    sent = {name: value_of(name, forms.text(form, name)[:80]) for name in ALLOWED if name in form}
    if "turn" in form:
        named = {str(place): name for place, name in enumerate(villages)}
        match forms.text(form, "turn").split():
            case [start, exile, end] if {start, end} <= named.keys() and exile in EXILES:
                sent["routes"] = redirected(routes, villages, named[start], exile, named[end])
            case _:
                raise Invalid("web.error.malformed", where="turn")
    return sent
