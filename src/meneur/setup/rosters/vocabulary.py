"""What a piece of a roster is, going by its words: a heading, a title, a total, a first name."""

import re
import tomllib
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path

from meneur.accents import unaccented

FAMILIAR = 0.25  # names of this familiarity are taken for first names
CROSSES, TICKS = "❌❎✖✗✘🚫⛔👎", "✅✔✓☑👍"

_WORDS = {
    kind: frozenset(text.split())
    for kind, text in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items()
}
_OF_NAMES = frozenset[str]().union(
    *(_WORDS[kind] for kind in ("first_name", "surname", "name", "nickname", "person"))
)
_DATE = re.compile(r"\d[/:]\d\d|\d[-.]\d\d[-.]\d|\b\d\d?h(\d\d)?\b|\b20\d\d\b|^page \d")
_STAND_IN = re.compile(r"(joueur|joueuse|player|guest|invitee?|participante?|name|nom|prenom)( ?\d+| [a-z])")


class Heading(IntEnum):
    """What a column says that it holds. The higher, the better it names a player."""

    OTHER = 0
    SURNAME = 1
    NICKNAME = 2
    PERSON = 3
    NAME = 4
    SURNAME_THEN_FIRST_NAME = 5
    FIRST_NAME = 6


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unaccented(text))


def spelling(label: str) -> str:
    return " ".join(words(label)) or label


def is_particle(word: str) -> bool:
    return word.casefold() in _WORDS["particle"]


def heading(text: str) -> Heading:
    said = words(re.sub(r"\([^()]*\)", "", text))
    if not set(said) <= _OF_NAMES | _WORDS["filler"]:
        return Heading.OTHER
    kinds = [kind for word in said for kind in ("first_name", "surname", "name") if word in _WORDS[kind]]
    if "first_name" in kinds:
        if "surname" not in kinds and "nom" not in said:  # "first name" is not two things
            return Heading.FIRST_NAME
        return Heading.NAME if kinds[0] == "first_name" else Heading.SURNAME_THEN_FIRST_NAME
    if kinds:
        return Heading.SURNAME if "surname" in kinds else Heading.NAME
    if _WORDS["nickname"].intersection(said):
        return Heading.NICKNAME
    return Heading.PERSON if _WORDS["person"].intersection(said) else Heading.OTHER


def is_label(text: str) -> bool:
    """Whether it reads as the heading of any column at all."""
    said = set(words(text))
    return text.endswith("?") or bool(said & _OF_NAMES or said & _WORDS["other_column"])


def is_answer(text: str) -> bool:
    return set(words(text)) <= _WORDS["answer"]


def opens_with(text: str, kind: str) -> bool:
    said = words(text)
    return any("-".join(said[:length]) in _WORDS[kind] for length in range(1, 5))


def is_total(text: str) -> bool:
    return opens_with(text, "total")


def says_no(text: str) -> bool:
    said = " ".join(word for word in words(text) if word not in _WORDS["regret"])
    is_sign = re.match(rf"(?i)no[,.!]|[{CROSSES}]|-1$|0$", text) is not None
    return is_sign or said in ("no", "n") or opens_with(said, "no")


def withdraws(remark: str) -> bool:
    """Whether it says that they do not come, and no more. A bare "non" may answer any question."""
    said = [word for word in words(remark) if word not in _WORDS["regret"]]
    return len(said) > 1 and "-".join(said) in _WORDS["no"]


def stays_away(remark: str) -> bool:
    return withdraws(remark) or is_titled(remark, "absence")


def is_titled(text: str, *kinds: str) -> bool:
    """Whether it is a heading of one of these kinds, such as "Absents (2)" or "Waiting list"."""
    said = [word for word in words(text) if not (word.isdigit() or word in _WORDS["filler"])]
    said = [word for word in said if word not in _WORDS["person"]] or said
    return bool(said) and any("-".join(said) in _WORDS[kind] or set(said) <= _WORDS[kind] for kind in kinds)


def asks_who_comes(label: str) -> bool:
    """With any other word it asks something else: "Viens-tu en voiture ?"."""
    said = {word for word in words(label) if not word[0].isdigit()} - _WORDS["filler"] - _WORDS["month"]
    return bool(said & _WORDS["coming"]) and said <= _WORDS["coming"] | _WORDS["occasion"]


def starts_with_first_name(text: str) -> bool:
    return not _WORDS["common_first_names"].isdisjoint(words(text)[:1])


def familiarity(names: Sequence[str]) -> float:
    """The share of them that start with a common first name."""
    return sum(map(starts_with_first_name, names)) / max(1, len(names))


def is_day(text: str) -> bool:
    day, month, *_ = *words(text), "", ""
    return month in _WORDS["month"] and day[0].isdigit() and not re.match(r"\d+\W\W", text)


def is_prose(text: str) -> bool:
    """Whether it is a title, a heading, a date or a message, and so no player."""
    said = words(text)
    is_possessive = said[1:2] == ["s"] and len(said) > 2  # "Marie's party"
    if (starts_with_first_name(text) and not is_possessive) or _STAND_IN.fullmatch(" ".join(said)):
        return False
    return (
        is_total(text)
        or heading(text) is not Heading.OTHER
        or any(word in _WORDS["prose"] or word in _WORDS["person"] for word in said)
        or bool(_DATE.search(text.casefold()))
    )
