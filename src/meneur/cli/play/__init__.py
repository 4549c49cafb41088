"""`meneur play`: referees a game at the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from meneur.cli.common import LangOption, fail, refusals, wording
from meneur.cli.planning import (
    ColumnOption,
    DeckOption,
    RulesOption,
    SetOption,
    VillagesOption,
    WithOption,
    cards_in,
)


def play(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            show_default=False,
            help="A scenario (.yaml, .json) or a list of names (text, workbook). Else, type the names.",
        ),
    ] = None,
    rules: RulesOption = None,
    villages: VillagesOption = None,
    deck: DeckOption = None,
    extra: WithOption = None,
    column: ColumnOption = None,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="The same seed deals the same table.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(
            "--save", metavar="FILE", show_default="a new file here", help="Where the game is written."
        ),
    ] = None,
    settings: SetOption = None,
    lang: LangOption = None,
) -> None:
    """Referee a game at the terminal.

    Each step gives the words to say, the secrets and the legal choices. Several villages play in turn.
    A list of names is dealt first. A scenario is taken up after its last answer.

    The game is written as a scenario while it goes on, so `meneur play` can take it up again after you quit.
    """
    from meneur.cli.play.opening import Dealing, open_game
    from meneur.cli.play.referee import Referee
    from meneur.cli.play.saving import SavedGame

    words = wording(lang)
    if save and save.suffix.lower() not in (".yaml", ".yml"):
        fail(words("play.suffix"))
    if save and save.exists() and not (file and file.exists() and save.samefile(file)):
        fail(words("play.exists", file=str(save)))
    with refusals(words):
        game, title = open_game(
            file,
            Dealing(rules, villages, deck, tuple(cards_in(extra)), seed, column, tuple(settings or ())),
            words,
        )
    saved = SavedGame(game, title, save, words)
    try:
        Referee(game, words, saved.write).run()
    finally:
        saved.close()
