"""`meneur backup`: a copy of the saved games."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from meneur.cli.common import LangOption, refusals, say, wording


def backup(
    destination: Annotated[Path, typer.Argument(metavar="DESTINATION", help="The file to create.")],
    lang: LangOption = None,
) -> None:
    """Copy every saved game to a new file, even while games are being played."""
    from meneur.storage import Store, default_database

    words = wording(lang)
    with refusals(words), closing(Store.open(default_database())) as store:
        store.backup(destination)
    say(str(destination))
