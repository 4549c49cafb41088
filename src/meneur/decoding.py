"""From a file's bytes to its text, whichever encoding it was saved in."""

from meneur.engine.model.errors import Invalid

# The library settles on sound UTF-8 only once it has also tried ASCII.
# Mac Roman and DOS 850 are left out: it would take some Windows files with a "€" for them.
_ENCODINGS = ("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252")


def decoded(data: bytes) -> str:
    """Raises `Invalid` if it is text neither in Unicode nor in Windows-1252."""
    from charset_normalizer import from_bytes  # slow to import, and most commands read no file

    # Names are in no language, so none is looked for: guessing one misreads Windows files.
    match = from_bytes(data, cp_isolation=list(_ENCODINGS), language_threshold=1).best()
    if match is None:
        raise Invalid("file.error.not_text")
    return str(match)
