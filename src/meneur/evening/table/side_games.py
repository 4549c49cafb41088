"""A classic game for those who are out of play. Only their names and their phones cross over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from meneur.engine.model.errors import Illegal, Stale
from meneur.engine.model.state import PLAYING
from meneur.engine.table import FEWEST_SEATS, MOST_SEATS
from meneur.engine.views import PlayerView
from meneur.evening import facts
from meneur.evening.draft.draft import Draft
from meneur.evening.options import Options
from meneur.evening.table import devices

if TYPE_CHECKING:
    from meneur.evening.state import State

WORTH_OFFERING = 6  # out of play; fewer make a poor game


@dataclass(frozen=True, slots=True)
class Candidate:
    player: int
    wants: bool  # he has said so, or has no phone to say it with and is not in a side game yet
    game: str | None  # the side game that he has gone to


@dataclass(slots=True)
class Aside:
    """What one phone knows of side games."""

    may_ask: bool = False
    has_asked: bool = False
    side_game: str | None = None  # that this phone has a seat in
    main_game: str | None = None  # if this is the side game


class SideGames:
    absorbs = (facts.Volunteered, facts.SteppedAside, facts.CameBack, facts.Branched)

    def __init__(self) -> None:
        self.games: list[str] = []
        self.volunteers: set[int] = set()
        self.away: dict[int, facts.SteppedAside] = {}  # by player
        self.main: facts.Branched | None = None

    def absorb(self, fact: facts.Volunteered | facts.SteppedAside | facts.CameBack | facts.Branched) -> None:
        match fact:
            case facts.Volunteered(player, wants):
                (self.volunteers.add if wants else self.volunteers.discard)(player)
            case facts.SteppedAside(game, players):
                self.games.append(game)
                self.volunteers -= set(players)
                self.away |= dict.fromkeys(players, fact)
            case facts.CameBack(player):
                self.away.pop(player, None)
            case facts.Branched():
                self.main = fact


def out_of_play(state: State) -> list[int]:
    """The people in the room who are dead or whose village has ended, and who have nothing left to decide."""
    public = state.game.public_view()
    busy = set(state.devices.bots)
    for village in public.villages:
        busy.update(village.step.deciders if village.step else ())
        busy.update(s.id for s in village.seats if s.went_home or (s.alive and village.outcome == PLAYING))
    return [] if public.over else [player for player in public.names if player not in busy]


def candidates(state: State) -> list[Candidate]:
    """Empty until there are enough."""
    out = out_of_play(state) if state.started and not state.options.rehearsal else []
    part, phones = state.side_games, devices.seated_phones(state)
    return [
        Candidate(
            player,
            player in part.volunteers or not (player in phones or player in part.away),
            part.away[player].game if player in part.away else None,
        )
        for player in (out if len(out) >= WORTH_OFFERING else ())
    ]


def back_in_play(state: State) -> list[int]:
    """Those who sit in a side game although their death, or their village's end, has been taken back."""
    if not state.side_games.away:
        return []
    villages = (village for village in state.game.public_view().villages if village.outcome == PLAYING)
    return [
        seat.id
        for village in villages
        for seat in village.seats
        if seat.alive and seat.id in state.side_games.away
    ]


def aside(state: State, phone: str, view: PlayerView) -> Aside:
    part, player = state.side_games, view.id
    main = part.main.game if part.main and phone in part.main.phones else None
    if view.alive and view.public.villages[view.village].outcome == PLAYING:
        return Aside(main_game=main)
    gone = part.away.get(player)
    out = out_of_play(state)
    may_ask = len(out) >= WORTH_OFFERING and player in out and not (part.main or state.options.rehearsal)
    return Aside(
        may_ask, player in part.volunteers, gone.game if gone and phone in gone.phones else None, main
    )


def volunteer(state: State, player: int, wants: bool) -> None:
    _check_out_of_play(state, [player])
    state.record(facts.Volunteered(player, wants))


def first_facts(state: State, token: str, players: Sequence[int], *, gm: bool) -> list[facts.Fact]:
    """Of the side game, which is yet to be dealt."""
    players = _checked(state, token, players)
    names, old = state.names, state.options
    options = Options(gm=gm, phone_days=old.phone_days, phone_nights=old.phone_nights, chat=old.chat)
    draft = Draft(rules="classic", villages=1, options=options, members=state.draft.members).with_names(
        [names[player] for player in players]
    )
    phones = [facts.Phone(phone, names[player], "lobby") for player, phone in _phones(state, players).items()]
    return [facts.Drafted(draft), facts.Branched(state.id, tuple(phone.id for phone in phones)), *phones]


def step_aside(state: State, token: str, players: Sequence[int], game: str) -> None:
    players = _checked(state, token, players)
    state.record(facts.SteppedAside(game, players, tuple(_phones(state, players).values())))


def token_of(state: State) -> str:
    """A second tap must not start a second game."""
    return str(len(state.side_games.games))


def _phones(state: State, players: Sequence[int]) -> dict[int, str]:
    seated = devices.seated_phones(state)
    return {player: seated[player].id for player in players if player in seated}


def _checked(state: State, token: str, players: Sequence[int]) -> tuple[int, ...]:
    if token != token_of(state):
        raise Stale("side_game.error.started")
    distinct = tuple(dict.fromkeys(players))
    _check_out_of_play(state, distinct)
    if not FEWEST_SEATS <= len(distinct) <= MOST_SEATS:
        raise Illegal("side_game.error.size", low=FEWEST_SEATS, high=MOST_SEATS)
    return distinct


def _check_out_of_play(state: State, players: Sequence[int]) -> None:
    out = set(out_of_play(state))
    for player in players:
        if player not in out:
            raise Illegal("side_game.error.in_play", player=player)
