"""How large a roster may be."""

from meneur.engine.model.errors import Invalid

MEGABYTE = 1_000_000

MOST_BYTES = 5 * MEGABYTE
MOST_TEXT = MEGABYTE  # a workbook may be larger, since it may have pictures
MOST_UNPACKED_BYTES = 10 * MEGABYTE  # of a workbook, without its pictures
MOST_SHEETS = 50
MOST_ROWS = 5_000
MOST_CELLS = 50_000
MOST_NAMES = 1_000
MOST_WORDS = 10_000  # of a chat, each of whose messages is searched for a list
WIDEST = 100  # columns
LONGEST_GAP = 2_000  # empty rows, after which a sheet is over
LONGEST_CELL = 300  # the rest of a cell is not read
LONGEST_NAME = 40


def check_count(what: str, count: int, most: int) -> None:
    if count > most:
        raise Invalid(f"roster.error.too_many_{what}", most=most)
