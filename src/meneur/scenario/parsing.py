"""From a file's bytes to its nodes, within limits that keep a hostile file cheap to refuse."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from meneur.decoding import decoded
from meneur.engine.model.errors import Invalid
from meneur.scenario.faults import Malformed, Place, shorten
from meneur.scenario.nodes import Entries, Items, Node, Scalar, is_null, misshapen

MOST_BYTES = 200_000
MOST_VALUES = 18_000  # a list or mapping counts for two. The parser takes about a second over this many
MOST_DEPTH = 20
MOST_EXPANDED = 2 * MOST_BYTES  # characters, with each alias written out

_CORE_TAG = "tag:yaml.org,2002:"
_TEXT_TAGS = ("!", f"{_CORE_TAG}str")
_TAGS = (None, *_TEXT_TAGS, *(_CORE_TAG + kind for kind in ("null", "bool", "int", "float", "seq", "map")))
_BLANKS = " \t\u00a0\u202f"
# YAML allows a tab anywhere but in the indentation, and the parser nowhere. Neither knows a no-break space.
_ODD_SPACE = re.compile("\t|(?:(?<=[:,])|(?<=^-))[\u00a0\u202f]")


def parse(data: bytes | str) -> Node:
    if len(data) > MOST_BYTES:
        raise Malformed("scenario.too_big", Place(), most=MOST_BYTES // 1000)
    events = _events(_tidy(data if isinstance(data, str) else _decode(data)))
    composer = _Composer(events)
    documents = (composer.node(next(events)) for event in events if _kind(event) == "DocumentStart")
    filled = (document for document in documents if not is_null(document))
    first = next(filled, None)
    if first is None:
        raise Malformed("scenario.empty", Place())
    if second := next(filled, None):
        raise Malformed("scenario.several_documents", Place(second.line))
    return first


def _decode(data: bytes) -> str:
    try:
        return decoded(data)
    except Invalid:
        raise Malformed("scenario.not_text", Place()) from None


def _tidy(text: str) -> str:
    """Takes out what editors and mail programs leave behind, and keeps the line numbers."""
    lines = re.split(r"\r*\n|\r", text.lstrip("\ufeff").rstrip("\x1a"))
    return "\n".join(map(_tidy_line, lines))


def _tidy_line(line: str) -> str:
    words = line.strip(_BLANKS)
    if not words or line.startswith("```"):  # the fence round a scenario that was copied from a message
        return ""
    indent = line[: len(line) - len(line.lstrip(_BLANKS))]
    return re.sub(r"[^\t]", " ", indent) + _ODD_SPACE.sub(" ", words)


def _events(text: str) -> Iterator[Any]:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import MarkedYAMLError
    from ruamel.yaml.reader import ReaderError

    try:
        for count, event in enumerate(YAML(typ="safe", pure=True).parse(text)):
            if count > MOST_VALUES:
                raise Malformed("scenario.too_dense", Place(event.start_mark.line + 1), most=MOST_VALUES)
            yield event
    except ReaderError as error:
        raise Malformed("scenario.not_text", Place(text.count("\n", 0, error.position) + 1)) from error
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        if mark and text[mark.index : mark.index + 1] == "\t":
            raise Malformed("scenario.tab", Place(mark.line + 1)) from error
        opened = error.context_mark or mark
        key = "scenario.syntax" if not mark or opened.line == mark.line else "scenario.syntax_since"
        place = Place(mark.line + 1 if mark else None)
        since = opened.line + 1 if opened else 0
        raise Malformed(key, place, problem=shorten(str(error.problem)), since=since) from error
    except (ValueError, OverflowError, AssertionError) as error:  # a wild escape, or a version of YAML
        raise Malformed("scenario.syntax", Place(), problem=shorten(str(error))) from error


def _kind(event: Any) -> str:
    return type(event).__name__.removesuffix("Event")


class _Composer:
    """An alias shares its anchor's node, and is charged for that node's whole size and height."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._size = 0
        self._deepest = 0  # of the node being built

    def node(self, event: Any, depth: int = 0) -> Node:
        line = event.start_mark.line + 1
        if _kind(event) == "Alias":
            if event.anchor not in self._anchors:
                raise Malformed("scenario.alias", Place(line), word=shorten(event.anchor))
            node, size, height = self._anchors[event.anchor]
            self._charge(line, size, depth + height)
            return node
        if event.tag not in _TAGS:
            raise Malformed("scenario.tag", Place(line), word=shorten(event.tag.replace(_CORE_TAG, "!!")))
        size_before, deepest_before = self._size, self._deepest
        self._deepest = depth
        self._charge(line, 2 + len(getattr(event, "value", "")), depth)
        node = self._build(event, line, depth)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._size - size_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _charge(self, line: int, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > MOST_DEPTH:
            raise Malformed("scenario.too_deep", Place(line), most=MOST_DEPTH)
        if self._size > MOST_EXPANDED:
            raise Malformed("scenario.too_many_aliases", Place(line), most=MOST_EXPANDED // 1000)

    def _build(self, event: Any, line: int, depth: int) -> Node:
        if _kind(event) == "Scalar":
            quoted = event.tag in _TEXT_TAGS if event.tag else bool(event.style)
            return Scalar(line, _normal(event.value if event.style else event.value.strip(_BLANKS)), quoted)
        children = []
        while not _kind(child := next(self._events)).endswith("End"):
            children.append(self.node(child, depth + 1))
        return Items(line, children) if _kind(event) == "SequenceStart" else _entries(line, children)


def _normal(text: str) -> str:
    """One spelling for each name: accents are composed, and JSON's surrogate pairs joined."""
    if text.isascii():
        return text
    joined = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return unicodedata.normalize("NFC", joined)


def _entries(line: int, children: list[Node]) -> Entries:
    entries: dict[tuple[str, bool], tuple[Scalar, Node]] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise misshapen(key, "key", "")
        identity = (key.text, key.is_null((key.text,)))
        if identity in entries:
            first = entries[identity][0].line
            raise Malformed("scenario.key_twice", Place(key.line), word=shorten(key.text), first=first)
        entries[identity] = (key, value)
    return Entries(line, list(entries.values()))
