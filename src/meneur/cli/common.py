"""What the commands share: the terminal's language, safe printing, and ending on a refusal."""

import locale
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from typing import Annotated, NoReturn

import typer

from meneur.engine.model.errors import Refusal
from meneur.text import Wording


class Language(StrEnum):
    EN = "en"
    FR = "fr"


# A command takes `lang: LangOption = None`, and speaks through `wording(lang)`.
LangOption = Annotated[
    Language | None,
    typer.Option(
        "--lang",
        envvar="MENEUR_LANG",
        case_sensitive=False,
        show_default="the system's",
        help="The language of what is printed.",
    ),
]

# Controls but for tab and line feed, overrides of the writing direction, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def wording(lang: Language | None = None) -> Wording:
    """Sentences in the language asked for, or else the system's, or else English."""
    return Wording((lang or _system_language()).value)


def _system_language() -> Language:
    name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    if not name:
        with suppress(ValueError):
            name = locale.getlocale()[0]  # Windows has no such variables, and says "French_France"
    return Language.FR if re.match(r"(?i)(fr|french)(?![a-z])", name or "") else Language.EN


def plain(text: str) -> str:
    """The text with nothing left in it that a terminal would obey."""
    return _UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n"))


def say(text: str = "", *, bold: bool = False, dim: bool = False, colour: str | None = None) -> None:
    """Print a line as text, never as markup. The style is dropped where the output is not a terminal."""
    line = plain(text)
    if (bold or dim or colour) and not os.environ.get("NO_COLOR"):
        line = typer.style(line, bold=bold or None, dim=dim or None, fg=colour)
    typer.echo(line)


def warn(text: str) -> None:
    """Print a line to standard error."""
    typer.echo(plain(text), err=True)


def fail(text: str, code: int = 2) -> NoReturn:
    """End the command with a message. Code 2 is for input that cannot be used, as in a usage error."""
    warn(text)
    raise typer.Exit(code)


@contextmanager
def refusals(words: Wording, code: int = 2) -> Iterator[None]:
    """A refusal in this block ends the command, with its sentence."""
    try:
        yield
    except Refusal as error:
        fail(words.refusal(error), code)
