"""`meneur demo`: a rehearsal, on a server that keeps nothing."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from meneur.cli.common import LangOption, wording
from meneur.cli.serve import HostOption, NoBrowserOption, PortOption
from meneur.text import Wording


class Turnout(StrEnum):
    FRIENDS = "12"
    CLUB = "50"


class _DemoWording(Wording):
    """A server says that games are saved, which a demo's are not."""

    def __call__(self, key: str, /, **values: object) -> str:
        return super().__call__(f"demo.{key}" if f"demo.{key}" in self else key, **values)


def demo(
    players: Annotated[
        Turnout, typer.Option(help="12 play in one village. 50 play in three, two of them run by bots.")
    ] = Turnout.FRIENDS,
    host: HostOption = "0.0.0.0",
    port: PortOption = 8000,
    no_browser: NoBrowserOption = False,
    lang: LangOption = None,
) -> None:
    """Learn the GM's console alone, on a game that is already dealt.

    Bots can play any step for you. Your own games are not touched, and nothing is kept afterwards.
    """
    from meneur.cli.serving import Settings, run_server
    from meneur.web.pages.organiser.desk import open_rehearsal
    from meneur.web.site import LOCAL_ORGANISER

    with TemporaryDirectory(prefix="meneur-demo-", ignore_cleanup_errors=True) as folder:
        settings = Settings(host, port, Path(folder) / "demo.db", not no_browser)
        console = partial(open_rehearsal, owner=LOCAL_ORGANISER, players=int(players))
        run_server(settings, _DemoWording(wording(lang).language), console)
