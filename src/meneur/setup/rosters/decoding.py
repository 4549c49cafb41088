"""From a file's bytes to its text, whichever encoding it was saved in."""

import codecs
import re
from contextlib import suppress

from meneur.engine.model.errors import Invalid

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = ("cp1252", "mac_roman", "iso8859_15", "cp850", "cp1250")  # on a tie, the first
_SAMPLE = 20_000
_SCORES = dict.fromkeys("àâêùûüœ", 2) | dict.fromkeys("çéèëîïô", 3)  # the letters of French names
_PUNCTUATION = "‘’“”«»–—•·°€…\xa0"
_OTHER_FORMATS = re.compile(rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|\x1f\x8b|\xd0\xcf\x11\xe0")
_MARKUP = re.compile(r'(?i)\s*(\{\\rtf|<\?xml|<!doctype|<html|<table|begin:vcard|\[?\s*\{\s*")')
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1a\ufffd]")
_COLOURS = re.compile("\x1b\\[[0-9;]{0,20}m")
_MISREAD_UTF8 = re.compile("[ÂÃÅ][^\x00-\x7f]|ï»¿")


def decode(data: bytes) -> str:
    if _OTHER_FORMATS.match(data):
        raise Invalid("roster.error.format")
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    even, odd = data[:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if abs(even - odd) * 8 > min(len(data), _SAMPLE):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _decode_legacy(data)


def tidy(text: str) -> str:
    """The text with one kind of line end. Refused if it is not plain text after all."""
    if _MISREAD_UTF8.search(text):  # opened as Windows text, and saved again
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode("utf-8")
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


def _decode_legacy(data: bytes) -> str:
    # A detector needs more text than a dozen names, so the Western encodings are judged as spellings first.
    sample = b"\n".join(re.findall(rb".?[\x80-\xff]+.?", data[: 10 * _SAMPLE]))[:_SAMPLE]
    scores = {encoding: _plausibility(sample.decode(encoding, "replace")) for encoding in _LEGACY}
    best = max(scores, key=scores.__getitem__)
    if _plausibility(mixed := _mixed(sample)) > scores[best] and mixed.count("\ufffd") == 0:
        return _mixed(data)
    if scores[best] < 0:
        from charset_normalizer import from_bytes

        if guess := from_bytes(data[:_SAMPLE]).best():
            best = guess.encoding
    return data.decode(best, "replace")


def _mixed(data: bytes) -> str:
    """UTF-8, with lines that a Windows program has added."""
    return re.sub(
        "[\udc80-\udcff]+",
        lambda run: run[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"),
        data.decode("utf-8", "surrogateescape"),
    )


def _plausibility(text: str) -> int:
    padded = f" {text} "
    return sum(_fit(*padded[at - 1 : at + 2]) for at, letter in enumerate(padded) if not letter.isascii())


def _fit(before: str, letter: str, after: str) -> int:
    """How likely this character is between those two, in a list of names."""
    if letter in _PUNCTUATION:
        return 1 if letter in "’\xa0" or not (before.isalpha() and after.isalpha()) else -2
    if not letter.isalpha() or not (before.isascii() or after.isascii()):
        return -2
    if (before.islower() and letter.isupper()) or (letter.islower() and after.isupper()):
        return -2
    if not (before.isalpha() or after.isalpha()):
        return 2 if letter == "à" else 0
    return _SCORES.get(letter.lower(), 1)
