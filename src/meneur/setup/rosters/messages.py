"""What an e-mail or a chat message puts round a list: its headers, its closing words and its signature."""

import re
from collections.abc import Sequence

from meneur.engine.table import FEWEST_SEATS
from meneur.setup.rosters.entries import unmarked
from meneur.setup.rosters.vocabulary import is_prose, is_sign_off, words

_HEADER = re.compile(r"(?i)\s*(?:de|from|objet|subject)\s?:\s[^\t;|]*")
_BARE_NAME = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}")
_LONGEST_SIGNATURE = 8  # lines


def without_envelope(text: str) -> str:
    lines = [line for line in text.rstrip().split("\n") if not _HEADER.fullmatch(line)]
    for at in range(max(1, len(lines) - _LONGEST_SIGNATURE - 1), len(lines)):
        above, closing, below = lines[:at], lines[at].strip(), lines[at + 1 :]
        if (
            _closes(closing, stands_apart=not above[-1].strip())
            and _is_signature(below)
            and len(words(" ".join(above))) >= FEWEST_SEATS
        ):
            return "\n".join(above)
    return "\n".join(lines)


def _closes(line: str, *, stands_apart: bool) -> bool:
    """Straight under the names it must be plainly no player: "Best" and "Best, Tom" could be one."""
    if line == "--":
        return True
    if not is_sign_off(line) or re.search(r"[:\t;|]|,.*,", line):
        return False
    return stands_apart or (is_prose(line) and "," not in line.rstrip(","))


def _is_signature(lines: Sequence[str]) -> bool:
    """It names one person. More names are more players."""
    filled = [line.strip() for line in lines if line.strip()]
    if filled and re.search(r"[,;\t]|:$", filled[0]):
        return False
    return sum(map(_could_be_a_player, filled)) <= 1


def _could_be_a_player(line: str) -> bool:
    return bool(_BARE_NAME.fullmatch(unmarked(line))) and not is_prose(line)
