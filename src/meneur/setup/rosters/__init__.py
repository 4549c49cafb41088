"""Lists of players as people paste and save them: text, CSV or xlsx."""

from meneur.setup.rosters.limits import LONGEST_NAME, MOST_BYTES
from meneur.setup.rosters.names import clean_name, name_key, tell_apart
from meneur.setup.rosters.reading import Listing, read_roster

__all__ = ["LONGEST_NAME", "MOST_BYTES", "Listing", "clean_name", "name_key", "read_roster", "tell_apart"]
