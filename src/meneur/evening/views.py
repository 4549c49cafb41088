"""What each screen may show of an evening. Pages and the JSON API read these, and nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from meneur.bots import Claim
from meneur.engine.mechanics.votes import tally
from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Answer, Ballots
from meneur.engine.views import GmView, PlayerView, Progress, PublicView, Reveal
from meneur.evening import ballots, beats, chat, guesses, holdings, robots, seats, tasks, timers
from meneur.evening.evening import Evening, Stage
from meneur.evening.options import Options


@dataclass(frozen=True, slots=True)
class Countdown:
    ends_at: float | None  # on the server's clock; None while it stands still
    left: float  # while it stands still


@dataclass(frozen=True, slots=True)
class Square:
    """What goes on in public in a village, around the game. Like the village, it is still at night."""

    timer: Countdown | None  # during the debate
    cast: Mapping[int, Answer]  # on the open vote, by voter
    totals: Mapping[int, int]  # for each player named so far, extra votes included
    ready: Sequence[int]  # with no GM: who has seen his card, or wants the debate to end
    pause_wanted_by: Sequence[int]
    paused: bool


@dataclass(frozen=True, slots=True)
class Chair:
    name: str
    player: int | None  # None before the deal
    village: int | None
    held_by: str | None  # "phone" or "bot"


@dataclass(frozen=True, slots=True)
class ScreenView:
    """All that is public."""

    stage: Stage
    options: Options
    village_names: Sequence[str]
    chairs: Sequence[Chair]
    game: PublicView | None
    squares: Sequence[Square]


@dataclass(frozen=True, slots=True)
class Voice:
    """With no GM: what the village is being told aloud, beyond its chronicle."""

    call: str | None  # a call of the night, or the kind of a secret question by day
    deadline: float | None


@dataclass(frozen=True, slots=True)
class Sighting:
    day: int
    players: Sequence[int]  # at least one is a wolf; empty if he saw nothing


@dataclass(frozen=True, slots=True)
class PhoneView:
    """What one phone knows beyond the `ScreenView`."""

    state: str  # "lobby", "asking", "unseated" or "seated"
    name: str
    me: PlayerView | None = None  # its `step` is None: see `task`
    task: tasks.Task | None = None
    voice: Voice | None = None
    channels: Sequence[chat.Channel] = ()
    sightings: Sequence[Sighting] = ()
    suspects: Sequence[int] = ()
    statements: Sequence[Claim] = ()  # what he may tell the bots now


@dataclass(frozen=True, slots=True)
class Device:
    """A phone, as whoever approves them sees it."""

    id: str
    name: str
    state: str
    player: int | None


@dataclass(frozen=True, slots=True)
class ConsoleView:
    """What a GM knows beyond the `ScreenView`."""

    village: int
    recording: holdings.Recording | None
    game: GmView | None
    cast: Mapping[int, Answer]
    missing: Sequence[int]  # deciders who have cast nothing
    devices: Sequence[Device]
    resumed: bool  # the rules have changed, and the game has gone back to its last checkpoint


@dataclass(frozen=True, slots=True)
class Status:
    progress: Progress
    phase_since: float
    acted_at: float | None


@dataclass(frozen=True, slots=True)
class Overview:
    """What an organiser knows beyond the `ScreenView`. It holds no secret, since a host plays too."""

    id: str
    created_at: float
    villages: Sequence[Status]
    devices: Sequence[Device]
    rewind_token: str | None
    followed_by: str | None


@dataclass(frozen=True, slots=True)
class Results:
    reveal: Reveal
    scores: Sequence[guesses.Score]


def screen(evening: Evening) -> ScreenView:
    public = evening.game.public_view() if evening.started else None
    squares = [_square(evening, public, village.index) for village in public.villages] if public else []
    return ScreenView(
        evening.stage, evening.options, evening.village_names, _chairs(evening), public, squares
    )


def _chairs(evening: Evening) -> list[Chair]:
    if evening.stage == "draft":
        present = seats.lobby_names(evening)
        return [Chair(name, None, None, "phone" if name in present else None) for name in evening.draft.names]
    holders = dict.fromkeys(evening.bots, "bot") | dict.fromkeys(seats.seated_phones(evening), "phone")
    homes = seats.homes(evening)
    return [
        Chair(name, player, homes.get(player), holders.get(player)) for player, name in evening.names.items()
    ]


def _square(evening: Evening, public: PublicView, village: int) -> Square:
    step = public.villages[village].step
    cast = dict(evening.ballots(village)) if step and step.poll else {}
    counted = tally(step.poll, Ballots(cast)) if step and step.poll else {}
    kind = step.kind if step else None
    timer = timers.timer(evening, village) if kind == "debate" else None
    pause = evening.pauses.get(village)
    return Square(
        Countdown(timer.ends_at, timer.left) if timer else None,
        cast,
        {named: total for named, total in counted.items() if type(named) is int},
        sorted(evening.taps(village)) if kind in ("debate", "welcome") else [],
        pause.wanted_by if pause else (),
        beats.is_paused(evening, village),
    )


def voice(evening: Evening, village: int) -> Voice | None:
    """None with a GM, whose pace is his own secret."""
    beat = evening.beats.get(village)
    if beat is None or not evening.game.question(village):
        return None
    return Voice(beat.call, None if beats.is_paused(evening, village) else beat.deadline)


def phone(evening: Evening, phone_id: str) -> PhoneView:
    """The same object, for as long as all that happens is that other players vote and tap."""
    device = evening.phones[phone_id]
    player = device.player
    if device.state != "seated" or player is None or not evening.started:
        return PhoneView(device.state, device.name)
    kept: PhoneView | None = evening.phone_views.get(player)
    if kept:
        return kept
    if player not in evening.game.public_view().names:  # his arrival has been undone
        return PhoneView("unseated", device.name)
    me = evening.game.player_view(player)
    seen = PhoneView(
        device.state,
        me.public.names[player],
        replace(me, step=None) if me.step else me,
        tasks.task_of(evening, me),
        voice(evening, me.village),
        chat.channels(evening, me),
        [Sighting(each.day, each.players) for each in evening.glimpses.values() if each.player == player],
        evening.guesses.get(player, ()),
        robots.sayable(evening, me.village, player),
    )
    if me.step is None or me.public.villages[me.village].step:  # in a secret vote, he sees the others' picks
        evening.phone_views[player] = seen
    return seen


def console(evening: Evening, village: int) -> ConsoleView:
    if not evening.options.gm:
        raise Illegal("evening.error.no_gm")
    homes = seats.homes(evening)
    devices = [d for d in _devices(evening) if d.player is not None and homes.get(d.player) == village]
    if not evening.started:
        recording = holdings.recording(evening, village) if evening.stage == "recording" else None
        return ConsoleView(village, recording, None, {}, (), devices, False)
    view = evening.game.gm_view(village)
    missing = ballots.missing(evening, village) if view.step else []
    return ConsoleView(
        village, None, view, dict(evening.ballots(village)), missing, devices, evening.game.resumed
    )


def overview(evening: Evening) -> Overview:
    progress = evening.game.progress() if evening.started else []
    if not evening.options.gm:
        progress = [replace(village, call=None) for village in progress]
    return Overview(
        evening.id,
        evening.opened.at,
        [
            # With no GM, a move is a player's, and its time would say who made it.
            Status(
                p, evening.phase_since[p.index], evening.acted_at.get(p.index) if evening.options.gm else None
            )
            for p in progress
        ],
        _devices(evening),
        evening.game.rewind_token if progress and evening.options.gm else None,
        evening.followed_by,
    )


def _devices(evening: Evening) -> list[Device]:
    listed = (phone for phone in evening.phones.values() if phone.state in ("lobby", "asking", "seated"))
    return [Device(phone.id, phone.name, phone.state, phone.player) for phone in listed]


def results(evening: Evening) -> Results:
    """Refused until the game is over."""
    return Results(evening.game.reveal(), guesses.scores(evening))
