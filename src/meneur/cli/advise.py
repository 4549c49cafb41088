"""`meneur advise`: the fairest decks for a turnout."""

import json
from typing import Annotated

import typer

from meneur.cli.bot_games import MOST_GAMES, JobsOption, JsonOption, SeedOption, any_seed, working
from meneur.cli.common import LangOption, refusals, say, wording
from meneur.cli.planning import RulesOption, SetOption, VillagesOption, cards_in
from meneur.engine.model.errors import Invalid
from meneur.engine.table import MOST_SEATS

_SEATS_PLAYED = 4800  # by each advised deck, unless --games says otherwise


def advise(
    players: Annotated[int, typer.Option("--players", metavar="N", help="The turnout.")],
    have: Annotated[
        list[str] | None,
        typer.Option(
            "--have",
            metavar="CARD,...",
            show_default="the base box, or the MultiVillage deck",
            help="The cards at hand for each village, beside villagers: werewolf=4,seer,witch,sister=2.",
        ),
    ] = None,
    required: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="CARD,...", help="The cards that must be in each village."),
    ] = None,
    rules: RulesOption = None,
    villages: VillagesOption = None,
    settings: SetOption = None,
    top: Annotated[
        int, typer.Option("--top", metavar="N", min=1, max=50, help="How many decks to show.")
    ] = 3,
    games: Annotated[
        int | None,
        typer.Option(
            "--games",
            metavar="N",
            min=1,
            max=MOST_GAMES,
            show_default="400 at 12 players, fewer above",
            help="The games behind each deck's odds. The search plays about six times as many again.",
        ),
    ] = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Search for the fairest decks for a turnout.

    With a fair deck the village and the wolves win equally often. Smart bots try a few dozen decks, then play
    the most promising ones at length.

    \b
    meneur advise --players 12
    meneur advise --players 14 --have werewolf=4,seer,witch,hunter,fox --with cupid
    """
    from meneur import setup
    from meneur.simulation import FAIR_WITHIN, Bots
    from meneur.simulation.advice import Search, unfairness
    from meneur.simulation.report import tally_as_json
    from meneur.simulation.telling import Teller
    from meneur.simulation.variants import read_setting

    words, seed = wording(lang), any_seed(seed)
    with refusals(words):
        search = Search.among(
            setup.plan(players, rules=rules, villages=villages),
            _copies(have) if have else None,
            _copies(required),
            dict(map(read_setting, settings or ())),
            games=games or _SEATS_PLAYED // max(12, players),
            top=top,
            seed=seed,
        )
    with working(jobs, search.total_games, words) as workers:
        advised = search.run(Bots(), workers.play)

    if as_json:
        decks = [
            {
                "cards": {village.name: village.cards for village in table.as_plan().villages},
                **tally_as_json(tally),
            }
            for table, tally in advised
        ]
        typer.echo(
            json.dumps({"players": players, "seed": seed, "tried": len(search.tables), "decks": decks})
        )
        return
    say(words("simulation.advice.heading", count=len(search.tables), players=players), bold=True)
    for rank, (table, tally) in enumerate(advised, 1):
        tell = Teller(words, table)
        say("\n" + words("simulation.advice.deck", rank=rank), bold=True)
        for village in tally.villages:
            say(
                f"  {village} — {tell.deck(village)}"
                if len(tally.villages) > 1
                else f"  {tell.deck(village)}"
            )
        for line in tell.shares(tally):
            say(line)
    say()
    if unfairness(advised[0][1]) > 2 * FAIR_WITHIN:
        say(words("simulation.advice.none_fair"))
    say("\n".join(tell.notes(seed)))


def _copies(options: list[str] | None) -> list[str]:
    """`werewolf=3` stands for three of them."""
    cards = []
    for word in cards_in(options):
        card, equals, count = word.partition("=")
        if equals and count not in map(str, range(1, MOST_SEATS + 1)):
            raise Invalid("simulation.error.copies", word=word[:80], most=MOST_SEATS)
        cards += [card] * int(count or 1)
    return cards
