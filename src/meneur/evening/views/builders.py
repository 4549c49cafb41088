"""From an evening's state to each viewer's view."""

from dataclasses import replace

from meneur.engine.mechanics.votes import tally
from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Ballots
from meneur.engine.views import PublicView
from meneur.evening import one_device
from meneur.evening.auto_gm import pacing, waits
from meneur.evening.draft import reopening
from meneur.evening.state import State
from meneur.evening.table import (
    ballots,
    bot_seats,
    chat,
    devices,
    guesses,
    notes,
    physical_cards,
    seals,
    side_games,
    tasks,
    timers,
)
from meneur.evening.views.moments import moments
from meneur.evening.views.shapes import (
    Chair,
    ConsoleView,
    Countdown,
    Device,
    Overview,
    PhoneView,
    Results,
    ScreenView,
    Seating,
    Sighting,
    Square,
    Status,
    Voice,
)


def screen(state: State) -> ScreenView:
    public = state.game.public_view() if state.started else None
    squares = [_square(state, public, village.index) for village in public.villages] if public else []
    return ScreenView(
        state.stage, state.options, state.village_names, _chairs(state), public, squares, state.followed_by
    )


def _chairs(state: State) -> list[Chair]:
    if state.stage == "draft":
        present = devices.lobby_names(state)
        planned = {name: village for village, circle in enumerate(state.draft.circles) for name in circle}
        return [
            Chair(name, None, None, "phone" if name in present else None, planned.get(name))
            for name in state.draft.names
        ]
    holders = dict.fromkeys(state.devices.bots, "bot") | dict.fromkeys(devices.seated_phones(state), "phone")
    homes = devices.homes(state)
    return [
        Chair(name, player, homes.get(player), holders.get(player)) for player, name in state.names.items()
    ]


def _square(state: State, public: PublicView, village: int) -> Square:
    step = public.villages[village].step
    vote = seals.shown(state, village) if step and step.poll else seals.ShownVote("open", ())
    counted = tally(step.poll, Ballots(vote.cast)) if step and step.poll else {}
    kind = step.kind if step else None
    timer = timers.timer(state, village) if kind == "debate" else None
    return Square(
        Countdown(timer.ends_at, timer.left) if timer else None,
        vote.cast,
        {named: total for named, total in counted.items() if type(named) is int},
        sorted(state.pace.taps(village)) if kind in ("debate", "welcome") else [],
        pacing.pause_wanted_by(state, village),
        pacing.is_paused(state, village),
        voted=vote.voted,
        visibility=vote.visibility,
        awaited=waits.awaited(state, village),
        moments=moments(public, public.villages[village], state.timeline),
    )


def voice(state: State, village: int) -> Voice | None:
    """None with a GM, whose pace is his own secret."""
    beat = state.pace.beats.get(village)
    if beat is None or not state.game.question(village):
        return None
    deadline = None if pacing.is_paused(state, village) else beat.deadline
    return Voice(beat.call, deadline, min(beat.round, beat.rounds), pacing.is_reading(beat))


def phone(state: State, phone_id: str) -> PhoneView:
    device = state.devices.phones[phone_id]
    player = device.player
    if device.state != "seated" or player is None or not state.started:
        return PhoneView(device.state, device.name, code=devices.request_code(state, device))
    if player not in state.game.public_view().names:  # his arrival has been undone
        return PhoneView("unseated", device.name)
    me = state.game.player_view(player)
    task, me.step = tasks.task_of(state, me), None
    return PhoneView(
        device.state,
        me.public.names[player],
        me,
        task,
        voice(state, me.village),
        chat.channels(state, me),
        [Sighting(each.day, each.players) for each in state.peeks.seen.values() if each.player == player],
        state.guesses.suspects.get(player, ()),
        bot_seats.sayable(state, me.village, player),
        notes=notes.of_phone(state, phone_id),
        aside=side_games.aside(state, phone_id, me),
    )


def console(state: State, village: int) -> ConsoleView:
    if not state.options.gm:
        raise Illegal("evening.error.no_gm")
    homes = devices.homes(state)
    own = [d for d in _devices(state) if d.player is not None and homes.get(d.player) == village]
    if not state.started:
        recording = physical_cards.recording(state, village) if state.stage == "recording" else None
        seating = None if recording else Seating(state.draft.circles, state.draft.sat)
        return ConsoleView(village, recording, None, {}, (), own, False, seating=seating)
    view, box = state.game.gm_view(village), state.ballots.open_box(state, village)
    vote = seals.shown(state, village)
    return ConsoleView(
        village,
        None,
        view,
        vote.cast,
        [player for player in view.step.deciders if player not in vote.voted] if view.step else [],
        own,
        state.game.resumed,
        box.first_token,
        vote.void,
        ballots.hand_count(state, village),
        voted=vote.voted,
        struck=vote.struck,
    )


def overview(state: State) -> Overview:
    progress = state.game.progress() if state.started else []
    if not state.options.gm:
        progress = [replace(village, call=None) for village in progress]
    may_rewind = one_device.can_be_played(state) if state.one_device.holds else state.options.gm
    rewind_token = state.game.rewind_token if progress and may_rewind else None
    return Overview(
        state.id,
        state.opened.at,
        [
            # With no GM, a move is a player's, and its time would say who made it.
            Status(
                p,
                state.timeline.phase_since(p),
                state.timeline.acted_at.get(p.index) if state.options.gm else None,
            )
            for p in progress
        ],
        _devices(state),
        rewind_token,
        state.followed_by,
        hidden_ballots=seals.hidden_so_far(state),
        title=state.draft.title,
        reopen_token=reopening.token(state),
        pending_settings=state.game.pending_settings if state.started else {},
        earliest_last_day=state.game.earliest_last_day if state.started else 1,
        rewind_day=state.game.rewind_day if rewind_token else None,
    )


def _devices(state: State) -> list[Device]:
    listed = (
        phone for phone in state.devices.phones.values() if phone.state in ("lobby", "asking", "seated")
    )
    return [
        Device(phone.id, phone.name, phone.state, phone.player, devices.request_code(state, phone))
        for phone in listed
    ]


def results(state: State) -> Results:
    """Refused until the game is over."""
    return Results(state.game.reveal(), guesses.scores(state))
