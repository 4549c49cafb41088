"""A list as plain text, told from the other kinds of file that people give."""

import re

from meneur.decoding import decoded
from meneur.engine.model.errors import Invalid

_SAMPLE = 20_000
_OTHER_FORMATS = re.compile(rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|\x1f\x8b|\xd0\xcf\x11\xe0")
_MARKUP = re.compile(r'(?i)\s*(\{\\rtf|<\?xml|<!doctype|<html|<table|begin:vcard|\[?\s*\{\s*")')
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1a\ufffd]")
_COLOURS = re.compile("\x1b\\[[0-9;]{0,20}m")


def text_of(data: bytes) -> str:
    if _OTHER_FORMATS.match(data):
        raise Invalid("roster.error.format")
    return decoded(data)


def tidy(text: str) -> str:
    """The text with one kind of line end. Refused if it is not plain text after all."""
    text = _COLOURS.sub("", text).replace("\ufeff", "").rstrip("\x00\x1a")
    if text.startswith(('["', "['", "[\n")):  # a list copied from a program
        text = text[1:].rstrip().removesuffix("]")
    sample = text[:_SAMPLE]
    if _MARKUP.match(sample[:200]) or len(_CONTROLS.findall(sample)) > 2 + len(sample) // 20:
        raise Invalid("roster.error.format")
    text = text.replace("\r\n", "\n")
    for line_end in "\r\x0b\x0c\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    return text
