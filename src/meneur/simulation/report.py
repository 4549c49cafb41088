"""What a simulation found, as JSON, as CSV and as lines of text."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from babel.numbers import format_decimal

from meneur.simulation.playing import Bots
from meneur.simulation.tables import Table
from meneur.simulation.tally import HAPPENINGS, Share, Tally
from meneur.text import Wording


@dataclass(frozen=True, slots=True)
class Report:
    table: Table
    bots: Bots
    seed: int
    seconds: float
    tally: Tally
    compared: Sequence[tuple[str, Tally]] = ()  # each change, with its games

    @property
    def happenings(self) -> list[str]:
        """Those that this table allows."""
        several = len(self.table.setup.villages) > 1
        allowed = (self.table.has_buildings, several, several)
        return [name for name, may in zip(HAPPENINGS, allowed, strict=True) if may]

    @property
    def scopes(self) -> list[str | None]:
        """Each village, then None for all of them together if there are several."""
        names: list[str | None] = [*self.tally.villages]
        return [*names, None] if len(names) > 1 else names

    def gaps(self, other: Tally, village: str | None = None) -> dict[str, tuple[Share, Share]]:
        """For each outcome, its share after a change, and how far that is from this table's."""
        old, new = self.tally.shares(village), other.shares(village)
        never_old, never_new = Share.of(0, self.tally.games), Share.of(0, other.games)
        return {
            outcome: (share := new.get(outcome, never_new), share.minus(old.get(outcome, never_old)))
            for outcome in old | new
        }


def tally_as_json(tally: Tally) -> dict[str, Any]:
    return {
        "games": tally.games,
        "decisions": tally.decisions,
        "villages": {name: tally.outcomes(name) for name in tally.villages},
        "shares": {
            name: {outcome: _rounded(share) for outcome, share in tally.shares(name).items()}
            for name in tally.villages
        },
        "nights": {str(nights): games for nights, games in sorted(tally.nights.items())},
        "games_with": {name: tally.happenings[name] for name in HAPPENINGS},
    }


def _rounded(share: Share) -> dict[str, float]:
    return {name: round(value, 4) for name, value in asdict(share).items()}


def as_json(report: Report) -> dict[str, Any]:
    found = {
        "games": report.tally.games,
        "seconds": round(report.seconds, 6),
        **tally_as_json(report.tally),
        "seed": report.seed,
        "bots": {"village": report.bots.village, "wolves": report.bots.wolves},
        "played_as_plain": [own.id for own in report.table.club_cards_dealt()],
    }
    if report.compared:
        found["compared"] = [{"change": change, **tally_as_json(tally)} for change, tally in report.compared]
    return found


def as_csv(report: Report) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(("change", "measure", "village", "value", "count", "games", "share", "low", "high"))
    plain = [own.id for own in report.table.club_cards_dealt()]
    for change, tally in (("", report.tally), *report.compared):
        rows = [
            ("outcome", name, outcome, count)
            for name in tally.villages
            for outcome, count in tally.outcomes(name).items()
        ]
        rows += [("nights", "", str(nights), games) for nights, games in sorted(tally.nights.items())]
        rows += [("games_with", "", name, tally.happenings[name]) for name in HAPPENINGS]
        rows += [("played_as_plain", "", card, tally.games) for card in plain]
        label = {"+": f"with {change[1:]}", "-": f"without {change[1:]}"}.get(change[:1], change)
        for measure, village, value, count in rows:
            share = _rounded(Share.of(count / tally.games, tally.games))
            writer.writerow((label, measure, _as_text(village), value, count, tally.games, *share.values()))
    return out.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


class Teller:
    """The sentences and figures that the terminal and the HTML page share."""

    def __init__(self, words: Wording, table: Table) -> None:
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

    def deck(self, village: str | None, table: Table | None = None) -> str:
        plans = (table or self._table).as_plan().villages
        cards = next((plan.cards for plan in plans if plan.name == village), {})
        return ", ".join(
            self.card(card) + (f" ×{count}" if count > 1 else "") for card, count in cards.items()
        )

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
