"""A phone's task: what it shows is drawn once for all who have the same, inside a form of his own."""

from collections.abc import Sequence

from markupsafe import Markup, escape

from meneur.evening.views import Task
from meneur.text import Narrator
from meneur.web.presenters.phone.prompts import prompt_for
from meneur.web.presenters.phone.shapes import Prompt, Situation
from meneur.web.presenters.rendering import part
from meneur.web.presenters.shared.painter import Painter, html


def task_part(painter: Painter, at: Situation, asked: Task | None, path: str) -> Markup:
    prompt, step = prompt_for(painter.narrator, at, asked), at.village.step
    shown = Prompt(
        prompt.headline,
        prompt.hints,
        prompt.look,
        "",
        prompt.buttons,
        options=prompt.options,
        option=prompt.option,
    )
    briefing = f"{path}/briefing" if step and step.kind == "welcome" else None
    results = f"{path}/results" if at.over else None
    body = painter.piece("task", at.village.index, _body, shown, bool(prompt.token), briefing, results)
    # A template would cost more than all the rest, fifty times over. Tokens and numbers need no escaping.
    form = (
        f'<form class="task is-{prompt.look}" id="answer" method="post" action="{escape(path)}/answer"'
        f' data-me="{at.player}" data-summons="{_summons(at, prompt)}" data-choice="{prompt.token}"'
        f' data-players="{_spaced(prompt.players)}" data-dimmed="{_spaced(prompt.dimmed)}"'
        f' data-chosen="{_spaced(prompt.chosen)}" data-most="{prompt.most}">'
        f'<input type="hidden" name="token" value="{prompt.token}">{body}</form>'
    )
    return part("task", Markup(form))


def _summons(at: Situation, prompt: Prompt) -> str:
    """A player on another tab is called back whenever this changes, unless it is empty."""
    seat = at.seat if at.options.gm else None
    if not (seat and seat.alive):
        return prompt.token
    if at.is_secret:
        return "night"  # one phone must not turn to the village when the others do not
    return prompt.token or ("road" if seat.newcomer else "")


def _body(
    narrator: Narrator, prompt: Prompt, is_open: bool, briefing: str | None, results: str | None
) -> str:
    return html(
        narrator, "phone/task.html", prompt=prompt, is_open=is_open, briefing=briefing, results=results
    )


def _spaced(players: Sequence[int]) -> str:
    return " ".join(map(str, players))
