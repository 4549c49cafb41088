"""`meneur serve`: the web application."""

from enum import StrEnum
from typing import Annotated

import typer

from meneur.cli.common import LangOption, wording


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


HostOption = Annotated[
    str,
    typer.Option(
        metavar="ADDRESS",
        envvar="MENEUR_HOST",
        help="The address to listen on. 127.0.0.1 keeps other devices out.",
    ),
]
PortOption = Annotated[
    int,
    typer.Option(
        "--port", metavar="PORT", envvar="MENEUR_PORT", min=0, max=65535, help="The port. 0 takes a free one."
    ),
]
NoBrowserOption = Annotated[
    bool, typer.Option("--no-browser", envvar="MENEUR_NO_BROWSER", help="Do not open a browser.")
]


def serve(
    host: HostOption = "0.0.0.0",
    port: PortOption = 8000,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL",
            envvar="MENEUR_DATABASE",
            show_default="a file in your data folder",
            help="The SQLite file or postgresql:// URL where games are kept.",
        ),
    ] = None,
    no_browser: NoBrowserOption = False,
    public: Annotated[
        bool,
        typer.Option(
            "--public", envvar="MENEUR_PUBLIC", help="Let anyone create games, within quotas. They expire."
        ),
    ] = False,
    max_games: Annotated[
        int,
        typer.Option(metavar="N", envvar="MENEUR_MAX_GAMES", min=1, help="The most games in the database."),
    ] = 10_000,
    keep_days: Annotated[
        int,
        typer.Option(
            metavar="N",
            envvar="MENEUR_KEEP_DAYS",
            min=1,
            max=36_500,
            help="With --public: the days after its last change that a visitor's game is erased.",
        ),
    ] = 30,
    base_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="MENEUR_BASE_URL",
            show_default="this computer's on the local network",
            help="The address to put in links and QR codes, such as https://games.example.org.",
        ),
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS,...",
            envvar="MENEUR_TRUSTED_PROXIES",
            help="The addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed.",
        ),
    ] = "127.0.0.1,::1",
    log_format: Annotated[
        LogFormat,
        typer.Option(envvar="MENEUR_LOG_FORMAT", help="Text tells only of trouble. JSON logs every request."),
    ] = LogFormat.TEXT,
    lang: LangOption = None,
) -> None:
    """Serve the set-up page, the consoles and the players' phones.

    It prints the organiser's link with its QR code, and opens it. Every action is saved at once: after
    Ctrl-C or a crash, start it again and the same links resume the same step.

    Links are derived from the file meneur.key in your data folder, or from MENEUR_KEY if that is set.
    """
    from meneur.cli.serving import Settings, run_server

    settings = Settings(
        host=host,
        port=port,
        database=database,
        browser=not no_browser,
        public=public,
        max_games=max_games,
        keep_days=keep_days,
        base_url=base_url,
        trusted_proxies=trusted_proxies,
        log_format=log_format.value,
    )
    run_server(settings, wording(lang))
