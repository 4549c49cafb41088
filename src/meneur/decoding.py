"""From a file's bytes to its text, whichever encoding it was saved in."""

from collections.abc import Sequence

from meneur.engine.model.errors import Invalid

# The library settles on sound UTF-8 only once it has also tried ASCII.
UNICODE_OR_WINDOWS = ("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252")
WESTERN = (*UNICODE_OR_WINDOWS, "mac_roman", "cp850")


def decoded(data: bytes, encodings: Sequence[str] = WESTERN) -> str:
    """Raises `Invalid` if it is text in none of them. The fewer they are, the surer the choice."""
    from charset_normalizer import from_bytes  # slow to import, and most commands read no file

    # Names are in no language, so none is looked for: guessing one misreads Windows files.
    # With a laxer threshold, UTF-8 that is rich in emoji is more often taken for Windows text.
    match = from_bytes(data, cp_isolation=list(encodings), threshold=0.1, language_threshold=1).best()
    if match is None:
        raise Invalid("file.error.not_text")
    return str(match)
