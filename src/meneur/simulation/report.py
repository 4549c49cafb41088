"""What a simulation found, and its JSON and CSV forms."""

import csv
import io
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from meneur.simulation.playing import Bots
from meneur.simulation.tables import SimulatedTable
from meneur.simulation.tally import HAPPENINGS, Share, Tally


@dataclass(frozen=True, slots=True)
class Report:
    table: SimulatedTable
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
