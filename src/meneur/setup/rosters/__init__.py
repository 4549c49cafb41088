"""Lists of players as people paste and save them: text, a chat, CSV or a workbook."""

from meneur.setup.rosters.limits import LONGEST_NAME, MOST_BYTES
from meneur.setup.rosters.lines import Line, Listing, Why
from meneur.setup.rosters.names import clean_name, name_key, tell_apart
from meneur.setup.rosters.reading import read_lines, read_roster

__all__ = [
    "LONGEST_NAME",
    "MOST_BYTES",
    "Line",
    "Listing",
    "Why",
    "clean_name",
    "name_key",
    "read_lines",
    "read_roster",
    "tell_apart",
]
