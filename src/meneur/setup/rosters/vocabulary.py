"""What a piece of a roster is, going by its words: a heading, a title, a total, a first name."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path

FAMILIAR = 0.25  # names of this familiarity are taken for first names

_WORDS = {
    kind: frozenset(text.split())
    for kind, text in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items()
}
_OF_NAMES = frozenset[str]().union(
    *(_WORDS[kind] for kind in ("first_name", "surname", "name", "nickname", "person"))
)
_BESIDE_A_HEADING = _WORDS["filler"] | _WORDS["person"]
_ACCENTS = re.compile("[\u0300-\u036f]")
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
    return re.findall(r"[^\W_]+", _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())))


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


def is_total(text: str) -> bool:
    said = words(text)
    return bool(said) and (said[0] in _WORDS["total"] or said[:2] == ["grand", "total"])


def is_sign_off(text: str) -> bool:
    said = words(text.replace("+", " plus"))
    return any("-".join(said[:length]) in _WORDS["sign_off"] for length in (1, 2))


def is_absence(text: str) -> bool:
    """Whether it is a heading such as "Absents (2)" or "Waiting list"."""
    said = [word for word in words(text) if not (word.isdigit() or word in _BESIDE_A_HEADING)]
    return "-".join(said) in _WORDS["absence"] or (bool(said) and set(said) <= _WORDS["absence"])


def starts_with_first_name(text: str) -> bool:
    return not _WORDS["common_first_names"].isdisjoint(words(text)[:1])


def familiarity(names: Sequence[str]) -> float:
    """The share of them that start with a common first name."""
    return sum(map(starts_with_first_name, names)) / max(1, len(names))


def is_day(text: str) -> bool:
    said = words(text)
    return (
        len(said) > 1
        and said[0][0].isdigit()
        and said[1] in _WORDS["month"]
        and not re.match(r"\d+\W\W", text)
    )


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
