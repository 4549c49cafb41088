"""One line or cell, and the name in it: without its number, its bullet, its address or its remark."""

import re
from collections.abc import Sequence

from meneur.setup.rosters.lines import Line, leave_out, players
from meneur.setup.rosters.vocabulary import (
    CROSSES,
    TICKS,
    familiarity,
    is_answer,
    is_prose,
    is_titled,
    is_total,
    starts_with_first_name,
    stays_away,
    withdraws,
)

_MARKER = re.compile(
    r"""(?:
        \[[^\]]{0,25}\](?!\()                                      # a tick box
      | [\d/]{8,10},?\ (?:à\ )?\d\d?:\d\d\ -\                      # a chat's time stamp
      | (?:[Nn][°º]\ ?|[\#(])?\d{1,4}(?:\ ?[-–—.):/°]+(?!\d)|\ )   # 1.  (2)  3 -  #4
      | (?:\d{1,2}\ufe0f?\u20e3){1,2}                              # digits as emoji
      | \d{1,3}(?:e|er|st|nd|rd|th)\ | [IVX]{1,5}\.\ (?=\w\w)      # 2nd  IV.
      | (?i:joueur|player|prénom|nom|name)\ ?\d{0,3}\ ?[:–-]\ (?=\w)  # Player 1:
      | \(?[A-Za-z]\)\ | [a-z]\.\ | [ox]\ (?=[A-ZÀ-ÞŒ]) | =+>      # a)  b.  and letters as bullets
      | [-–—*+>·•‣⁃∙@\u2190-\u21ff\u2460-\u24ff\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff\ufe0f\u200d]+
    )\ ?""",
    re.VERBOSE,
)
_CONTACT = re.compile(
    r"<?(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]+>?|\bhttps?://\S+|\bwww\.\S+|\+?\b\d(?:[ .-]?\d){8,}"
)
_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]*)[)\]](?= |$)")
_REMARK = re.compile(rf" (?:[-–—=/#]|//|[-=]>|→) | ?: | \+ ?\d|(?<=..)[{CROSSES}{TICKS}]\ufe0f?")
_CROSS = re.compile(rf"^(?:(?![{TICKS}])[\W\d])*[{CROSSES}]|[{CROSSES}]\ufe0f?$")
_TRIMMINGS = " ,;:!?…*_~-–—|\ufe0f\u200d"
_EMOJI = re.compile("(?: ?[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff\ufe0f\u200d])+$")
_AS_TEXT = re.compile(r'^="([^"]*)"$')  # how an export keeps a spreadsheet from converting a cell
_QUOTES = ('""', "''", "«»", "“”", "‘’", "``")
_STRUCK = re.compile(r"^[*_@]*~.+~[*_]*(?: |$)|^<(?:s|del)>|\u0336")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A|###+")


def is_comment_or_total(text: str) -> bool:
    is_comment = text.startswith(("#", "//")) and not re.match(r"#\d", text)
    return (is_comment and not _SPREADSHEET_ERROR.fullmatch(text)) or is_total(text)


def is_marked(text: str) -> bool:
    """Whether it has a bullet or a number. "12 players" only starts with one."""
    return bool(_MARKER.match(text)) and not re.match(r"\d+ [a-zà-ÿ]", text)


def unmarked(text: str) -> str:
    for _ in range(3):  # "- [x] 1. Ana"
        if marker := _MARKER.match(text):
            text = text[marker.end() :]
    return text


def read_entry(written: str) -> Line:
    """The name is empty if there is none. A remark is kept as a surname is, in case of a namesake."""
    text = _CONTACT.sub("", unmarked(_unquoted(_AS_TEXT.sub(r"\1", written))))
    is_struck = _STRUCK.search(text)
    text = re.sub(r"\u0336|</?(?:s|del)>|(?<=\w)#\d{4}\b|^'(?!.*')(?=[A-ZÀ-ÞŒ=])", "", text)
    if text.count('"') == 1:
        text = text.strip('" ')
    asides = _BRACKETS.findall(text)
    bare = text if text.startswith("=") else _BRACKETS.sub("", text)
    name, *remarks = _REMARK.split(f"{bare} ", maxsplit=1)
    name = _unquoted(_EMOJI.sub("", name.strip()).strip(_TRIMMINGS))
    if re.search(r"\w{3}\.+$", name):  # a full stop, and not an initial's
        name = name.rstrip(".")
    if not any(map(str.isalnum, name)) or _SPREADSHEET_ERROR.fullmatch(text):
        return Line(written, why="no_name")
    first, _, rest = name.partition(" ")
    if rest.islower() and starts_with_first_name(first) and stays_away(rest):  # "Ana absente"
        name, asides = first, [rest]
    aside = next((aside.strip() for aside in (*asides, *remarks) if aside.strip()), "")
    line = Line(written, name, detail=f"({aside})" if aside else "")
    if is_struck:
        line.why = "struck"
    elif is_titled(name, "placeholder", "unsure"):
        line.why = "placeholder"
    elif is_titled(aside, "absence"):
        line.why, line.under = "apart", aside
    elif withdraws(aside):
        line.why = "declined"
    return line


def leave_out_crossed(written: Sequence[tuple[Line, str]]) -> None:
    """Those with a cross beside the name, in their line or cell. On every name it is a bullet, or a box."""
    playing = [(line, text.split(line.name, 1)) for line, text in written if not line.why]
    crossed = [line for line, around in playing if any(map(_CROSS.search, around))]
    if len(crossed) < len(playing):
        leave_out(crossed, "declined")


def has_letters(name: str) -> bool:
    return any(map(str.isalpha, name))


def is_name(name: str) -> bool:
    """A figure is not a name, but 007 is somebody's."""
    return has_letters(name) or bool(re.fullmatch(r"00\d|=.+", name))


def could_be_name(text: str) -> bool:
    is_short = sum(map(str.isdigit, text)) <= 3 and text.count(" ") < 6
    return has_letters(text) and is_short and not is_answer(text) and not is_prose(text)


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 1 and text[0] + text[-1] in _QUOTES else text


def put_first_names_first(lines: Sequence[Line], *, surname_leads: bool) -> None:
    """Turn "MARTIN Anaïs" and "Martin, Anaïs" round, where that is how most of the roster is written."""
    names = [line.name for line in players(lines)]
    # People put their first name first, whatever the heading asks.
    surname_leads &= familiarity(names) <= familiarity([name.rpartition(" ")[2] for name in names])
    if sum(bool(_turned(name, surname_leads)) for name in names) * 2 > len(names):
        for line in lines:
            line.name = _turned(line.name, surname_leads) or line.name


def _turned(name: str, surname_leads: bool) -> str:
    if name.count(",") == 1:
        surname, first_name = name.split(",")
        return f"{first_name.strip()} {surname.strip()}"
    parts = name.split()
    start = next((at for at, part in enumerate(parts) if not part.isupper()), 0)
    if not (start and has_letters(parts[start])):
        start = max(0, len(parts) - 1) if surname_leads else 0
    return " ".join(parts[start:] + parts[:start]) if start else ""
