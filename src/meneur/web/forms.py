"""Reading what a page's form has sent, and answering it."""

from typing import Any

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Invalid
from meneur.evening.actions.action import Action
from meneur.evening.picks import Picked
from meneur.web.access import Access


def is_scripted(request: Request) -> bool:
    """Whether a script sent this, and wants JSON rather than a page."""
    return request.url.path.startswith("/api/") or request.headers.get("accept") == "application/json"


def done(request: Request, page: str) -> Response:
    """A live page hears of the change over its WebSocket. Any other is sent on to `page`."""
    return Response(status_code=204) if is_scripted(request) else RedirectResponse(page, 303)


async def submit(request: Request, access: Access, action: Action[Any, Any], page: str = "") -> Response:
    await access.do(action)
    return done(request, page or access.path)


async def is_sure(request: Request) -> bool:
    """Whether its sender has been asked already. A page with no script has no way to ask."""
    return "sure" in await request.form() or not is_scripted(request)


def text(form: FormData, field: str) -> str:
    value = form.get(field, "")
    return value if isinstance(value, str) else ""


def texts(form: FormData, field: str) -> list[str]:
    return [value for value in form.getlist(field) if isinstance(value, str) and value]


def numbers(form: FormData, field: str) -> list[int]:
    values = texts(form, field)
    if not all(value.isascii() and value.isdigit() and len(value) < 10 for value in values):
        raise Invalid("web.error.malformed", where=field)
    return [int(value) for value in values]


def number(form: FormData, field: str) -> int | None:
    return next(iter(numbers(form, field)), None)


def picked(form: FormData) -> Picked:
    """From the fields `player`, `option`, `yes` (1 or 0) and `pass`; in the `mode` of hands, from those."""
    by_hands = text(form, "mode") == "hands"
    return Picked(
        numbers(form, "player"),
        text(form, "option"),
        text(form, "yes") == "1" if "yes" in form else None,
        "pass" in form,
        numbers(form, "hands") if by_hands else None,
        number(form, "captain") if by_hands else None,
    )
