"""`meneur deal`: from a list of names to a dealt table."""

import os
import sys
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from meneur.cli.common import LangOption, fail, refusals, say, warn, wording
from meneur.engine.model.errors import Invalid, Refusal
from meneur.text import Wording

if TYPE_CHECKING:
    from meneur.setup import Plan

# The options that choose a table, for every command that plans one.
RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="classic|multivillage|pact",
        show_default="classic for one village, multivillage for several",
        help="The rules to play by.",
    ),
]
VillagesOption = Annotated[
    int | None,
    typer.Option(
        "--villages",
        metavar="N",
        show_default="2 from 24 players, 3 from 45; 1 under classic or pact",
        help="How many villages, from 1 to 3.",
    ),
]
DeckOption = Annotated[
    str | None,
    typer.Option(
        "--deck",
        metavar="simple|full|light",
        show_default="full under multivillage, else simple",
        help="simple: werewolves, a seer and villagers. full: every MultiVillage card that fits. "
        "light: full, cut further to leave one plain villager in five.",
    ),
]
WithOption = Annotated[
    list[str] | None,
    typer.Option(
        "--with",
        metavar="CARD,...",
        help="Cards to add to each village, each in a villager's place: witch,hunter,sister,sister.",
    ),
]


def deal(
    roster: Annotated[
        str,
        typer.Argument(
            metavar="ROSTER", help="The names: a text, CSV or xlsx file, or - for standard input."
        ),
    ],
    rules: RulesOption = None,
    villages: VillagesOption = None,
    deck: DeckOption = None,
    extra: WithOption = None,
    column: Annotated[
        str | None,
        typer.Option(
            "--column",
            metavar="NAME",
            help="Where the names are, if that is not clear: a heading, a number or a letter. "
            "In a workbook, also SHEET or SHEET!COLUMN.",
        ),
    ] = None,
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
    lang: LangOption = None,
) -> None:
    """Split a list of names into villages, and deal their cards and buildings.

    Prints the table as a scenario file, which shows every card. Cuts and warnings go to standard error.

    \b
    meneur deal friends.txt --with witch,hunter,cupid
    meneur deal club.xlsx --deck light > tonight.yaml
    """
    from meneur import setup
    from meneur.scenario import write_table

    words = wording(lang)
    names = _read_names(roster, column, words)
    try:
        plan = setup.plan(len(names), rules=rules, villages=villages, deck=deck, extra=cards_in(extra))
    except Refusal as error:
        fail(_about(roster, words.refusal(error), words))
    with refusals(words):
        table = setup.deal(plan, names, seed, shuffle=len(plan.villages) > 1 if shuffle is None else shuffle)
    if rules is None:
        sizes = [village.size for village in plan.villages]
        warn(words(f"setup.told.{plan.rules}", players=plan.players, sizes=sizes))
    tell_cuts_and_warnings(plan, words)
    say(write_table(table, as_json=as_json).rstrip("\n"))


def cards_in(extra: list[str] | None) -> list[str]:
    """The cards of every `--with`."""
    return [card for option in extra or () for card in option.lower().replace(",", " ").split()]


def tell_cuts_and_warnings(plan: "Plan", words: Wording) -> None:
    from meneur.setup import warnings

    for village in plan.villages:
        if village.cuts:
            warn(words("setup.told.cuts", village=village.name, size=village.size, cards=village.cuts))
    for caution in warnings(plan):
        warn(words("setup.told.warning", text=words(caution.key, **caution.values)))


def _read_names(roster: str, column: str | None, words: Wording) -> list[str]:
    from meneur.setup.rosters import read_roster, tell_apart

    try:
        listed = read_roster(_read(roster, words), column=column)
    except Refusal as error:
        way_out = f" {words('setup.told.use_column')}" if "columns" in error.values and not column else ""
        fail(_about(roster, words.refusal(error) + way_out, words))
    names = tell_apart(listed)
    if renamed := [new for old, new in zip(listed, names, strict=True) if new != old]:
        warn(words("setup.told.warning", text=words("setup.told.namesakes", names=renamed)))
    return names


def _read(roster: str, words: Wording) -> bytes:
    """One byte more than a roster may have, at most."""
    from meneur.setup.rosters import MOST_BYTES

    try:
        if roster != "-":
            with Path(roster).open("rb") as file:
                return file.read(MOST_BYTES + 1)
        if sys.stdin is None:
            return b""
        if sys.stdin.isatty():
            warn(words("setup.told.type_names"))
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise Invalid("roster.error.missing", **_nearest_file(Path(roster))) from None
    except OSError as error:
        if os.path.isdir(roster):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
            raise Invalid("roster.error.folder") from None
        raise Invalid("roster.error.unreadable", cause=error.strerror or str(error)) from None


def _nearest_file(path: Path) -> dict[str, str]:
    try:
        close = get_close_matches(
            path.name, [other.name for other in path.parent.iterdir()], n=1, cutoff=0.75
        )
    except OSError:
        return {}
    return {"nearest": str(path.with_name(close[0]))} if close and close[0] != path.name else {}


def _about(roster: str, text: str, words: Wording) -> str:
    return words(
        "setup.told.in_file", file=words("setup.told.standard_input") if roster == "-" else roster, text=text
    )
