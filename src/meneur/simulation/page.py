"""What a simulation found, as one HTML file that needs nothing else."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from meneur.simulation.charts import columns, stacked_bars
from meneur.simulation.report import Report
from meneur.simulation.tally import Share
from meneur.simulation.telling import Teller
from meneur.text import Wording


def outcomes_chart(title: str, rows: Sequence[tuple[str, dict[str, Share]]], words: Wording) -> str:
    """The village is on the left and the wolves on the right, so that both can be read from an edge."""
    others = sorted({outcome for _, shares in rows for outcome in shares} - {"village", "wolves"})
    legend = {outcome: words(f"outcome.{outcome}") for outcome in ("village", *others, "wolves")}
    values = [(label, {outcome: share.value for outcome, share in shares.items()}) for label, shares in rows]
    return stacked_bars(title, values, legend)


def as_html(report: Report, words: Wording) -> str:
    tell, tally = Teller(words, report.table), report.tally
    rows = [(tell.scope(village), tally.shares(village)) for village in report.scopes]
    rows += [(tell.change(change), other.shares()) for change, other in report.compared]
    source = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(source).render(
        report=report,
        tally=tally,
        tell=tell,
        words=words,
        outcomes_chart=outcomes_chart(words("simulation.page.outcomes"), rows, words),
        nights_chart=columns(words("simulation.page.nights"), tally.nights),
    )
