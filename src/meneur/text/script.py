"""The GM's script for the open step: what to say aloud and, apart from it, what to keep secret.

All that a call says aloud is said as it opens. The questions inside it add nothing, since how many there
are depends on secrets. So an empty call sounds like a real one, and a machine may read the lines out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from meneur.engine.model.events import Event
from meneur.engine.model.questions import Question
from meneur.engine.model.state import PLAYING
from meneur.engine.views import GmView, Secrets
from meneur.text.aftermath import aftermath
from meneur.text.narrator import Narrator
from meneur.text.roads import bound_for


@dataclass(frozen=True, slots=True)
class Showing:
    """What one player is shown, on a screen with nothing else on it."""

    player: int
    headline: str  # a few words, to be read from across the circle
    sentence: str
    card: str | None  # its id, where a card is the answer


@dataclass(frozen=True, slots=True)
class Script:
    title: str  # during a call, the call's name, whoever wakes
    decision: str  # the title of the question inside a call, which is a secret; else ""
    say: list[str]
    secret: list[str]
    show: Showing | None = None
    said: Sequence[str] = ()  # what there was to say before the GM's last correction


def script(view: GmView, narrator: Narrator) -> Script:
    step = view.step
    said, say = _aloud(view, narrator)
    if step is None:
        village = view.public.villages[view.village]
        return Script(narrator.outcome(village.outcome, village.on_points), "", say, [], None, said)
    title, decision = narrator.question(step.kind), ""
    if view.call:
        title, decision = narrator.call(view.call), "" if step.kind == "call" else title
    secret = list(dict.fromkeys(filter(None, _secret(view, step, narrator))))
    return Script(title, decision, say, secret, _showing(view, step, narrator), said)


def dossier(secrets: Secrets, narrator: Narrator) -> list[str]:
    """All that a GM should know of one player, in short lines, of which the first names the card."""
    say = narrator.wording
    lines = [
        narrator.labelled(narrator.player(secrets.id), narrator.card(secrets.card)),
        say("script.dossier.side", side=narrator.side(secrets.goal)),
    ]
    if secrets.power != secrets.card:
        lines.append(say("script.dossier.power", card=narrator.card(secrets.power)))
    states = ("infected", "turned", "rusted", "powerless")
    lines += [say(f"script.dossier.{state}") for state in states if getattr(secrets, state)]
    if secrets.lover is not None:
        lines.append(say("script.dossier.lover", target=narrator.player(secrets.lover)))
    if secrets.charmed_by:
        lines.append(say("script.dossier.charmed", players=narrator.players(secrets.charmed_by)))
    lines += map(narrator.note, secrets.notes)
    if secrets.remark:
        lines.append(say("script.dossier.remark", text=secrets.remark))
    return lines


def _aloud(view: GmView, narrator: Narrator) -> tuple[list[str], list[str]]:
    """The lines that were read before the GM's last correction, and those that are new."""
    said, say = _lines(view.recent[: view.read_out], narrator), _lines(view.recent[view.read_out :], narrator)
    village, step = view.public.villages[view.village], view.step
    if step is None:
        if village.winners:
            winners = narrator.players(village.winners)
            line = narrator.wording("script.winners", players=winners, count=len(village.winners))
            (said if any(e.kind == "ended" for e in view.recent[: view.read_out]) else say).append(line)
    # A secret question is put aloud once, however many holders are then asked.
    elif village.hour != "night" and (said or say or not step.secret):
        asked = [narrator.question(step.kind, "say", step), bound_for(view.public, view.village, narrator)]
        (said if view.prompted else say).extend(filter(None, asked))
    return said, say


def _lines(events: Sequence[Event], narrator: Narrator) -> list[str]:
    # When answers are played again, the calls between the first to close and the last to open go unspoken.
    turns = [event for event in events if event.kind in ("called", "dismissed")]
    lines: list[str | None] = []
    for event in events:
        if event.kind == "dismissed" and event is turns[0]:
            lines.append(narrator.call(event.data["call"], "sleep"))
        elif event.kind == "called" and event is turns[-1]:
            lines += [narrator.call(event.data["call"], part) for part in ("wake", "say")]
        elif event.kind == "went_back":
            lines.append(narrator.event_form(event, "say"))
        elif event.public:
            lines.append(narrator.event(event))
    return [line for line in lines if line]


def _secret(view: GmView, step: Question, narrator: Narrator) -> Iterator[str | None]:
    if view.call and step.kind != "show":
        yield from _call(view, view.call, step, narrator)
    elif step.secret:
        turn = narrator.wording("script.turn", player=narrator.players(step.deciders))
        yield turn if step.deciders else narrator.wording("script.nobody")
    yield from (narrator.event_form(event, "hint") for event in view.recent if not event.public)
    for event in view.recent:
        if event.kind == "revived":
            yield from aftermath(view, event.data["player"], narrator)
    if step.kind == "recap":
        yield from _recap(view, narrator)
    elif step.kind == "handover" and step.about is not None:
        yield from dossier(view.secrets[step.about], narrator)
        yield _chair(view, step.about, narrator)
    elif step.shape == "wait":
        yield from _latecomers(view, narrator)
    yield narrator.question(step.kind, "hint", step)


def _call(view: GmView, call: str, step: Question, narrator: Narrator) -> Iterator[str | None]:
    say, awake = narrator.wording, view.awake
    yield say("script.awake" if awake else "script.nobody", players=narrator.players(awake), count=len(awake))
    if len(awake) > 1 and len(step.deciders) == 1:
        yield say("script.turn", player=narrator.players(step.deciders))
    this_call = {"call": call}
    since_the_last = takewhile(lambda e: (e.kind, e.data) != ("dismissed", this_call), reversed(view.journal))
    yield from (narrator.event_form(e, f"at_{call}") for e in since_the_last if e.data.get("player") in awake)
    for secrets in map(view.secrets.__getitem__, awake):
        notes = [narrator.note(note) for note in secrets.notes if secrets.power == call]
        for text in filter(None, [*notes, secrets.remark]):
            yield narrator.labelled(narrator.player(secrets.id), text)
    yield narrator.call(call, "hint")


def _recap(view: GmView, narrator: Narrator) -> Iterator[str]:
    for player, secrets in view.secrets.items():
        name = narrator.player(player)
        if player in view.forecast:
            yield narrator.wording(
                "script.will_die", player=name, cause=narrator.cause(view.forecast[player])
            )
        elif secrets.alive and secrets.lover in view.forecast:
            yield narrator.wording("script.will_die", player=name, cause=narrator.cause("grief"))
        elif secrets.alive and "bitten" in secrets.tonight:
            yield narrator.wording("script.will_live", player=name)
    if not view.forecast:
        yield narrator.wording("script.quiet_night")


def _chair(view: GmView, newcomer: int, narrator: Narrator) -> str | None:
    living = [seat.id for seat in view.public.villages[view.village].seats if seat.alive]
    if newcomer not in living or len(living) < 3:
        return None
    at = living.index(newcomer)
    right, left = living[at - 1], living[(at + 1) % len(living)]
    return narrator.wording("script.chair", player=narrator.player(right), target=narrator.player(left))


def _latecomers(view: GmView, narrator: Narrator) -> Iterator[str]:
    for other in view.progress:
        if other.outcome == PLAYING and other.step != "convoy":
            hour = narrator.hour(other.day, other.hour)
            yield narrator.wording("script.waiting_for", name=narrator.villages[other.index], hour=hour)


def _showing(view: GmView, step: Question, narrator: Narrator) -> Showing | None:
    if step.kind != "show" or step.about is None:
        return None
    for event in reversed(view.journal):
        if event.audience == [step.about] and (headline := narrator.event_form(event, "show")):
            sentence = narrator.event(event, step.about) or headline
            return Showing(step.about, headline, sentence, event.data.get("card"))
    return None
