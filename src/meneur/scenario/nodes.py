"""A file's values with their lines. A scalar stays text until its place says what it means."""

import re
from collections.abc import Collection, Container
from dataclasses import dataclass

from meneur.engine.model.errors import unknown
from meneur.scenario.faults import Malformed, Place, located, shorten

_TRUTHS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,100}|(?P<prefixed>0o[0-7]{1,100}|0x[0-9a-fA-F]{1,100})")


@dataclass(frozen=True, slots=True)
class Scalar:
    line: int
    text: str
    quoted: bool = False

    def is_null(self, names: Container[str] = ()) -> bool:
        """YAML has other spellings of null, but a player may be called `Null` without quotes."""
        if self.quoted:
            return False
        return self.text in ("null", "") or (self.text in ("Null", "NULL", "~") and self.text not in names)

    @property
    def value(self) -> bool | int | str:
        """What YAML 1.2 makes of it, where no name is expected."""
        if self.quoted:
            return self.text
        if integer := _INTEGER.fullmatch(self.text):
            return int(self.text, 0 if integer["prefixed"] else 10)
        return _TRUTHS.get(self.text, self.text)

    def __str__(self) -> str:
        return f'"{self.text}"' if self.quoted else self.text or "null"


@dataclass(frozen=True, slots=True)
class Items:
    line: int
    items: list["Node"]

    def __str__(self) -> str:
        return f"[{', '.join(map(str, self.items))}]"


@dataclass(frozen=True, slots=True)
class Entries:
    line: int
    entries: list[tuple[Scalar, "Node"]]

    def __str__(self) -> str:
        return f"{{{', '.join(f'{key}: {value}' for key, value in self.entries)}}}"


Node = Scalar | Items | Entries


def is_null(node: Node | None, names: Container[str] = ()) -> bool:
    return node is None or (isinstance(node, Scalar) and node.is_null(names))


def misshapen(node: Node, shape: str, field: str) -> Malformed:
    return Malformed(f"scenario.shape.{shape}", Place(node.line), field=field, found=shorten(str(node)))


def as_text(node: Node, field: str) -> str:
    """A name or a word, whatever it looks like."""
    if not isinstance(node, Scalar):
        raise misshapen(node, "word", field)
    if node.is_null((node.text,)):
        raise misshapen(node, "null", field)
    return node.text


def as_word(node: Node, field: str, what: str, known: Collection[str]) -> str:
    """One of the `known` words, which are each a `what`: a card, a village…"""
    word = as_text(node, field)
    if word not in known:
        with located(Place(node.line)):
            raise unknown(what, word, known)
    return word


def as_list(node: Node | None, field: str) -> list[Node]:
    """Left out or left empty, it has no items."""
    if isinstance(node, Items):
        return node.items
    if node is None or is_null(node):
        return []
    raise misshapen(node, "list", field)


def as_entries(node: Node | None, field: str) -> list[tuple[Scalar, Node]]:
    """Left out or left empty, it has no entries."""
    if isinstance(node, Entries):
        return node.entries
    if node is None or is_null(node):
        return []
    raise misshapen(node, "mapping", field)


def as_fields(node: Node | None, field: str, known: Collection[str]) -> dict[str, Node]:
    """A mapping whose keys are fixed by the format."""
    fields = {}
    for key, value in as_entries(node, field):
        if key.text not in known:
            hint = unknown("field", str(key) if key.is_null() else key.text, known).values
            raise Malformed("scenario.unknown_field", Place(key.line), allowed=", ".join(known), **hint)
        fields[key.text] = value
    return fields


def required(fields: dict[str, Node], field: str, parent: Node) -> Node:
    if field not in fields or is_null(fields[field]):
        raise Malformed("scenario.missing", Place(parent.line), field=field)
    return fields[field]
