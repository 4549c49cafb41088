"""The files that commands are given: lists of names, and scenarios. `-` is standard input."""

import os
import sys
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

from meneur.cli.common import fail, warn
from meneur.engine.model.errors import Invalid, Refusal
from meneur.text import Wording

if TYPE_CHECKING:
    from meneur.scenario import Scenario


def scenario_in(file: str) -> "Scenario":
    """Raises `Malformed` for any file that is not one."""
    from meneur.scenario import MOST_BYTES, Place, read_scenario
    from meneur.scenario.faults import located

    with located(Place()):
        data = _read(file, MOST_BYTES, if_folder="scenario.folder")
    return read_scenario(data)


def names_in(file: str, column: str | None, words: Wording, *, typed: str | None = None) -> list[str]:
    """Distinct names, from the file or from what was `typed`. Tells who is left out or renamed."""
    from meneur.setup.rosters import MOST_BYTES, Listing, read_lines, tell_apart

    if typed is None and file == "-" and sys.stdin and sys.stdin.isatty():
        warn(words("setup.told.type_names"))
    try:
        data = _read(file, MOST_BYTES, if_folder="roster.error.folder") if typed is None else typed
        listing = Listing.of(lines := read_lines(data, column=column))
    except Refusal as error:
        way_out = f" {words('setup.told.use_column')}" if "columns" in error.values and not column else ""
        fail(about(file, words.refusal(error) + way_out, words))
    names, remarks = tell_apart(listing.names), listing.remarks(words)
    remarks += [
        words("roster.left_out.line", text=line.text, reason=line.reason(words))
        for line in lines
        if line.why and not line.under
    ]
    if renamed := [new for old, new in zip(listing.names, names, strict=True) if new != old]:
        remarks.append(words("setup.told.namesakes", names=renamed))
    for remark in remarks:
        warn(words("setup.told.warning", text=remark))
    return names


def about(file: str, text: str, words: Wording) -> str:
    return words(
        "setup.told.in_file", file=words("setup.told.standard_input") if file == "-" else file, text=text
    )


def _read(file: str, most: int, *, if_folder: str) -> bytes:
    """One byte past `most` at most, which is enough for a reader to refuse it."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(most + 1) if sys.stdin else b""
        with Path(file).open("rb") as stream:
            return stream.read(most + 1)
    except FileNotFoundError:
        raise Invalid("scenario.no_file", **_nearest_file(Path(file))) from None
    except OSError as error:
        if os.path.isdir(file):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
            raise Invalid(if_folder) from None
        raise Invalid("scenario.unreadable", problem=error.strerror or str(error)) from None


def _nearest_file(path: Path) -> dict[str, str]:
    try:
        close = get_close_matches(
            path.name, [other.name for other in path.parent.iterdir()], n=1, cutoff=0.75
        )
    except OSError:
        return {}
    return {"nearest": str(path.with_name(close[0]))} if close and close[0] != path.name else {}
