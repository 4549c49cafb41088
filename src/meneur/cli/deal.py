"""`meneur deal`: from a list of names to a dealt table."""

from typing import Annotated

import typer

from meneur.cli.common import LangOption, fail, refusals, say, warn, wording
from meneur.cli.files import about, names_in
from meneur.cli.planning import (
    ColumnOption,
    DeckOption,
    RulesOption,
    SetOption,
    VillagesOption,
    WithOption,
    cards_in,
    settings_in,
    tell_cuts_and_warnings,
)
from meneur.engine.model.errors import Refusal


def deal(
    roster: Annotated[
        str,
        typer.Argument(
            metavar="ROSTER", help="The names: a text, CSV, xlsx, xls or ODS file, or - for standard input."
        ),
    ],
    rules: RulesOption = None,
    villages: VillagesOption = None,
    deck: DeckOption = None,
    extra: WithOption = None,
    column: ColumnOption = None,
    shuffle: Annotated[
        bool | None,
        typer.Option(
            "--shuffle/--no-shuffle",
            show_default="shuffled with several villages",
            help="Seat the players at random, or clockwise as listed.",
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same table again.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of YAML.")] = False,
    settings: SetOption = None,
    lang: LangOption = None,
) -> None:
    """Deal villages, cards and buildings to a list of names.

    Prints the table as a scenario file, which shows every card.
    Lines left out, cuts and warnings go to standard error.

    \b
    meneur deal friends.txt --with witch,hunter,cupid
    meneur deal club.xlsx --deck light > tonight.yaml
    """
    from meneur import setup
    from meneur.scenario import write_table

    words = wording(lang)
    names = names_in(roster, column, words)
    try:
        plan = setup.plan(len(names), rules=rules, villages=villages, deck=deck, extra=cards_in(extra))
    except Refusal as error:
        fail(about(roster, words.refusal(error), words))
    with refusals(words):
        shuffle = len(plan.villages) > 1 if shuffle is None else shuffle
        table = setup.deal(plan, names, seed, settings_in(settings, words), shuffle=shuffle)
    if rules is None:
        sizes = [village.size for village in plan.villages]
        warn(words(f"setup.told.{plan.rules}", players=plan.players, sizes=sizes))
    tell_cuts_and_warnings(plan, words)
    say(write_table(table, as_json=as_json).rstrip("\n"))
