"""Reading what a page's form has sent, and answering it."""

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from meneur.engine.model.errors import Illegal, Invalid
from meneur.engine.model.questions import Answer, Pair, Question


def is_scripted(request: Request) -> bool:
    """Whether a script sent this, and wants JSON rather than a page."""
    return request.url.path.startswith("/api/") or request.headers.get("accept") == "application/json"


def done(request: Request, page: str) -> Response:
    """A live page hears of the change over its WebSocket. Any other is sent on to `page`."""
    return Response(status_code=204) if is_scripted(request) else RedirectResponse(page, 303)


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


def answer_from(form: FormData, question: Question) -> Answer:
    """From the fields `player`, `option`, `yes` (1 or 0) and `pass`. Choosing nothing is not a pass."""
    if "pass" in form or question.shape == "cue":
        return None
    players, option = numbers(form, "player"), text(form, "option")
    match question.shape:
        case "yes_no" if "yes" in form:
            return text(form, "yes") == "1"
        case "option" if "yes" in form:
            return False  # against every option
        case "option" if option:
            return option
        case "player" if players:
            return players[0]
        case "players" if players:
            return players
        case "pair" | "powers" if players and option:
            return Pair(option, players[0])
    raise Illegal("web.error.choose")
