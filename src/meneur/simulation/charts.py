"""Two charts, as SVG that needs no script, font or style sheet."""

from collections.abc import Mapping, Sequence
from html import escape

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = {
    "village": "#56b4e9",
    "wolves": "#e69f00",
    "lovers": "#d55e00",
    "piper": "#cc79a7",
    "white_wolf": "#f0e442",
    "sectarian": "#009e73",
    "deserted": "#bbbbbb",
    "nobody": "#e4e4e4",
}
_MORE_COLOURS = ("#3d94cc", "#888888")
_WIDTH, _ROW, _MARGIN, _LETTER = 720, 28, 14, 7.2
_LONGEST_LABEL = 36


def stacked_bars(
    title: str, rows: Sequence[tuple[str, Mapping[str, float]]], legend: Mapping[str, str]
) -> str:
    """A bar for each row, cut into its shares. `legend` names the parts, in their order."""
    spare = iter(_MORE_COLOURS)
    colours = {part: _COLOURS.get(part) or next(spare, "#888888") for part in legend}
    labels = [
        label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…" for label, _ in rows
    ]
    left = 2 * _MARGIN + _LETTER * max(map(len, labels))
    span = _WIDTH - _MARGIN - left
    shapes, y = [], 44.0
    for label, (_, shares) in zip(labels, rows, strict=True):
        shapes.append(_text(left - 8, y + 16, label, "end"))
        x = left
        for part, colour in colours.items():
            if width := span * shares.get(part, 0):
                shapes.append(_box(x, y, width, _ROW - 6, colour))
                if width > 20:
                    shapes.append(_text(x + width / 2, y + 16, f"{100 * shares[part]:.0f}", "middle"))
                x += width
        y += _ROW
    middle = left + span / 2
    shapes.append(f'<path d="M{middle:.1f} 36v7M{middle:.1f} {y - 5:.1f}v7" stroke="#222"/>')
    x, y = _MARGIN, y + 20
    for part, name in legend.items():
        width = 34 + _LETTER * len(name)
        if x + width > _WIDTH:
            x, y = _MARGIN, y + 20
        shapes += [_box(x, y - 11, 12, 12, colours[part]), _text(x + 17, y, name)]
        x += width
    return _svg(title, y + _MARGIN, shapes)


def columns(title: str, counts: Mapping[int, int]) -> str:
    """A column for each whole number from the least to the greatest, with its share in percent."""
    values = range(min(counts), max(counts) + 1)
    step, tallest, total = (_WIDTH - 2 * _MARGIN) / len(values), max(counts.values()), sum(counts.values())
    every, floor = 1 + int(24 / step), 170
    shapes = []
    for at, value in enumerate(values):
        count, x = counts.get(value, 0), _MARGIN + at * step
        height = 110 * count / tallest
        shapes.append(_box(x + 0.1 * step, floor - height, 0.8 * step, height, _COLOURS["village"]))
        if at % every == 0:
            shapes.append(_text(x + step / 2, floor + 17, str(value), "middle"))
        if every == 1 and count:
            shapes.append(_text(x + step / 2, floor - height - 5, f"{100 * count / total:.0f}", "middle"))
    return _svg(title, floor + 28, shapes)


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def _text(x: float, y: float, text: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _svg(title: str, height: float, shapes: Sequence[str]) -> str:
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height:.0f}" width="{_WIDTH}" '
        f'role="img" aria-label="{escape(title)}" font-family="sans-serif" font-size="13" fill="#111">'
    )
    heading = f'<text x="{_MARGIN}" y="24" font-weight="bold">{escape(title)}</text>'
    return "\n".join([opening, _box(0, 0, _WIDTH, height, "#fff"), heading, *shapes, "</svg>\n"])
