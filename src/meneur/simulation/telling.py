"""What a simulation found, in words."""

from collections.abc import Iterator, Sequence

from babel.numbers import format_decimal

from meneur.simulation.report import Report
from meneur.simulation.tables import SimulatedTable
from meneur.simulation.tally import Share, Tally
from meneur.text import Wording


class Teller:
    """The sentences and figures that the terminal and the HTML page share."""

    def __init__(self, words: Wording, table: SimulatedTable) -> None:
        self.words = words
        self._table = table

    def number(self, value: float, pattern: str = "#,##0.0") -> str:
        return format_decimal(value, pattern, locale=self.words.language)

    def percent(self, value: float) -> str:
        return self.words("simulation.percent", number=self.number(100 * value))

    def interval(self, share: Share) -> str:
        return self.words(
            "simulation.interval", low=self.number(100 * share.low), high=self.number(100 * share.high)
        )

    def gap(self, gap: Share) -> str:
        value, low, high = (self.number(100 * part, "+0.0;-0.0") for part in (gap.value, gap.low, gap.high))
        key = "simulation.gap" if gap.low > 0 or gap.high < 0 else "simulation.no_gap"
        return self.words(key, gap=value, low=low, high=high)

    def outcome(self, outcome: str) -> str:
        return self.words(f"outcome.{outcome}")

    def scope(self, village: str | None) -> str:
        return self.words("simulation.all_villages") if village is None else village

    def card(self, card: str) -> str:
        own = {own.id: own.name for own in self._table.setup.club_cards}
        return own[card] if card in own else self.words(f"card.{card}.name")

    def deck(self, village: str | None, table: SimulatedTable | None = None) -> str:
        plans = (table or self._table).as_plan().villages
        cards = next((plan.cards for plan in plans if plan.name == village), {})
        listed = sorted(cards, key=lambda card: (-cards[card], self.card(card)))
        return ", ".join(self.card(card) + (f" ×{cards[card]}" if cards[card] > 1 else "") for card in listed)

    def change(self, change: str) -> str:
        if "=" in change:
            return self.words("simulation.change.setting", setting=change)
        return self.words(
            f"simulation.change.{'more' if change[0] == '+' else 'fewer'}", card=self.card(change[1:])
        )

    def heading(self, report: Report) -> str:
        games = report.tally.games
        return self.words(
            "simulation.heading",
            count=games,
            games=self.number(games, "#,##0"),
            players=self._table.players,
            village=self.words(f"simulation.bots.{report.bots.village}"),
            wolves=self.words(f"simulation.bots.{report.bots.wolves}"),
        )

    def length(self, tally: Tally) -> str:
        shortest, longest = tally.nights_within(0.05), tally.nights_within(0.95)
        return self.words(
            "simulation.length", mean=self.number(tally.mean_nights), low=shortest, high=longest
        )

    def notes(self, seed: int) -> Iterator[str]:
        for own in self._table.club_cards_dealt():
            yield self.words(f"simulation.plain.{own.side}", card=own.name)
        yield self.words("simulation.caveat")
        yield self.words("simulation.seed", seed=seed)

    def shares(self, tally: Tally, village: str | None = None) -> list[str]:
        shares = tally.shares(village).items()
        return self.aligned([(self.outcome(name), share, self.interval(share)) for name, share in shares])

    def aligned(self, rows: Sequence[tuple[str, Share, str]]) -> list[str]:
        width = max((len(label) for label, _, _ in rows), default=0)
        return [
            f"  {label:<{width}}  {self.percent(share.value):>7}  {remark}" for label, share, remark in rows
        ]


def as_paragraphs(report: Report, words: Wording) -> Iterator[tuple[str, list[str]]]:
    """Each heading, with its lines."""
    tell, tally = Teller(words, report.table), report.tally
    yield tell.heading(report), []
    for village in report.scopes:
        deck = [] if village is None else [f"  {tell.deck(village)}"]
        yield tell.scope(village), deck + tell.shares(tally, village)
    often = {words(f"simulation.games_with.{name}"): tally.how_often(name) for name in report.happenings}
    rows = [(label, share, tell.interval(share)) for label, share in often.items()]
    yield words("simulation.page.course"), [f"  {tell.length(tally)}", *tell.aligned(rows)]
    for change, other in report.compared:
        rows = [
            (tell.outcome(name), share, tell.gap(gap)) for name, (share, gap) in report.gaps(other).items()
        ]
        yield tell.change(change), [*tell.aligned(rows), f"  {tell.length(other)}"]
