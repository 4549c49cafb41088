"""A played scenario as a story, with all its secrets."""

from collections.abc import Iterator, Sequence

from meneur.engine.model.setup import VillageSetup
from meneur.scenario.playing import Played
from meneur.scenario.script import Scenario
from meneur.text import Narrator, Wording, story


def tell(scenario: Scenario, played: Played, words: Wording) -> Iterator[tuple[str, Sequence[str]]]:
    """Headings with their lines: the table, each night and day, and where the game stands."""
    setup, world = scenario.setup, played.world
    names = {player.id: player.name for player in world.players.values()}
    narrator = Narrator(words, names, [table.name for table in setup.villages], setup.rules, setup.club_cards)
    for table in setup.villages:
        yield table.name, _seating(table, narrator)
    for chapter in story(world.events, narrator):
        yield chapter.title, chapter.sentences
    if standing := list(_standing(played, narrator)):
        yield words("scenario.story.standing"), standing


def _seating(table: VillageSetup, narrator: Narrator) -> list[str]:
    lines = []
    for seat in table.seats:
        home = [narrator.building(seat.building)] if seat.building else []
        lines.append(narrator.labelled(seat.name, ", ".join([narrator.card(seat.card), *home])))
    return lines


def _standing(played: Played, narrator: Narrator) -> Iterator[str]:
    words = narrator.wording
    for village in played.world.villages:
        if village.winners:
            winners = narrator.players(village.winners)
            yield words("scenario.story.winners", name=village.name, players=winners)
    for name, kind in played.reports[-1]["waiting"].items() if played.reports else ():
        yield words("scenario.story.waiting", name=name, kind=kind)
