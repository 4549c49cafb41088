"""`meneur serve`: the web application."""

from typing import Annotated

import typer

from meneur.cli.common import LangOption, refusals, say, wording


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(help="The port to listen on.")] = 8000,
    database: Annotated[
        str | None, typer.Option(envvar="MENEUR_DATABASE", help="Where games are kept.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    lang: LangOption = None,
) -> None:
    """Serve the set-up page, the consoles and the players' phones."""
    import asyncio
    import os

    import uvicorn

    from meneur.evening.host import Host
    from meneur.storage import Store, default_database
    from meneur.web.app import create_app
    from meneur.web.config import Config

    with refusals(wording(lang), code=1):
        store = Store.open(database or default_database())
    app = create_app(Host(store), Config(os.environ["MENEUR_KEY"].encode()))
    site = app.state.site
    say(f"http://{host}:{port}{site.path(asyncio.run(site.organiser_link()))}")
    uvicorn.run(app, host=host, port=port, access_log=False, log_level="warning")
