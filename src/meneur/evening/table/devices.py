"""Who is behind each seat: a phone, a bot, or nobody but the GM."""

from __future__ import annotations

from typing import TYPE_CHECKING

from meneur.engine.model.commands import Correction
from meneur.engine.model.errors import Illegal, Stale
from meneur.evening import facts
from meneur.evening.draft import seating
from meneur.evening.draft.dealing import redraft
from meneur.evening.timeline import Undone
from meneur.setup.rosters import clean_name, name_key, tell_apart

if TYPE_CHECKING:
    from meneur.evening.state import State

MOST_PHONES = 1000  # in the life of one game
MOST_REQUESTS = 200  # waiting at once


class Devices:
    absorbs = (facts.Phone, facts.Bot, facts.Reissued, facts.Reopened)

    def __init__(self) -> None:
        self.phones: dict[str, facts.Phone] = {}
        self.bots: set[int] = set()
        self.generations: dict[str, int] = {}  # of the GMs' links and the public one, by holder

    def absorb(self, fact: facts.Phone | facts.Bot | facts.Reissued | facts.Reopened) -> None:
        match fact:
            case facts.Phone():
                self.phones[fact.id] = fact
            case facts.Bot(player, plays):
                (self.bots.add if plays else self.bots.discard)(player)
            case facts.Reissued(holder, generation):
                self.generations[holder] = generation
            case facts.Reopened():
                self.bots.clear()

    def take_back(self, state: State, undone: Undone) -> None:
        """Approvals and revocations stand, unless the seat itself is no more."""
        for command in (move.command for move in undone.moves):
            if isinstance(command, Correction) and command.player is not None:
                if command.kind == "substitute":
                    _give_seat_back(state, command.player, undone)
                elif command.kind == "arrive":
                    self._remove_seat(state, command.player)

    def _remove_seat(self, state: State, player: int) -> None:
        for phone in list(self.phones.values()):
            if phone.player == player and phone.state in ("asking", "seated"):
                state.record(facts.Phone(phone.id, phone.name, "unseated"))
        if player in self.bots:
            state.record(facts.Bot(player, False))


def _give_seat_back(state: State, player: int, undone: Undone) -> None:
    """To the phone or the bot that a substitution sent away, unless another has been given it since."""
    then = Devices()
    for fact in undone.before:
        if isinstance(fact, facts.Phone | facts.Bot):
            then.absorb(fact)
    held: list[facts.Fact] = [p for p in then.phones.values() if (p.state, p.player) == ("seated", player)]
    held += [facts.Bot(player, True)] * (player in then.bots)
    for fact in undone.since:
        seats_someone = (isinstance(fact, facts.Phone) and fact.state == "seated") or (
            isinstance(fact, facts.Bot) and fact.plays
        )
        if seats_someone and getattr(fact, "player", None) == player and fact not in held:
            return
    for fact in held:
        state.record(fact)


def seated_phones(state: State) -> dict[int, facts.Phone]:
    return {
        p.player: p for p in state.devices.phones.values() if p.state == "seated" and p.player is not None
    }


def lobby_names(state: State) -> set[str]:
    return {phone.name for phone in state.devices.phones.values() if phone.state == "lobby"}


def enter_lobby(state: State, typed: str) -> str:
    """Before the deal, a phone takes a free name of the roster, or adds its own. Returns the phone's id."""
    name = clean_name(typed)
    if not name:
        raise Illegal("error.table.no_name")
    names, taken = state.draft.names, lobby_names(state)
    listed = next((n for n in names if name_key(n) == name_key(name) and n not in taken), None)
    if listed is None:
        listed = tell_apart([*names, name])[-1]
    draft = state.draft if listed in names else state.draft.with_names([*names, listed])
    redraft(state, seating.ticked(draft, [listed], here=True))
    return _new_phone(state, listed, "lobby")


def change_name(state: State, phone_id: str, listed: str) -> None:
    """A phone in the lobby takes another free name of the roster, and gives its own back."""
    if _phone(state, phone_id).state != "lobby":
        raise Stale("evening.error.already_dealt")
    if listed not in state.draft.names:
        raise Stale("error.stale")
    if listed in lobby_names(state):
        raise Illegal("phone.join.taken", name=listed)
    if listed in state.draft.absent:
        redraft(state, seating.ticked(state.draft, [listed], here=True))
    state.record(facts.Phone(phone_id, listed, "lobby"))


def claim(state: State, player: int, phone_id: str | None = None) -> str:
    """After the deal, a phone asks for a seat, and sees nothing of it until that is approved."""
    name = _name(state, player)
    if sum(phone.state == "asking" for phone in state.devices.phones.values()) >= MOST_REQUESTS:
        raise Illegal("evening.error.too_many_phones")
    if phone_id is None:
        return _new_phone(state, name, "asking", player)
    if _phone(state, phone_id).state not in ("asking", "unseated"):
        raise Illegal("evening.error.already_seated")
    state.record(facts.Phone(phone_id, name, "asking", player))
    return phone_id


def approve(state: State, phone_id: str, *, village: int | None = None) -> None:
    """The seat's earlier phone, or its bot, gives way. A GM passes `village`, and decides there alone."""
    phone = _phone(state, phone_id, village)
    if phone.state != "asking" or phone.player is None:
        raise Illegal("evening.error.no_request")
    vacate(state, phone.player)
    state.record(facts.Phone(phone.id, phone.name, "seated", phone.player))


def dismiss(state: State, phone_id: str, *, village: int | None = None) -> None:
    """Turns a request down, or revokes a phone's link for good."""
    phone = _phone(state, phone_id, village)
    state.record(facts.Phone(phone.id, phone.name, "unseated" if phone.state == "asking" else "revoked"))


def issue(state: State, player: int, *, village: int | None = None) -> str:
    """A new personal link, for a GM to hand over. A host could keep it, and so has no such power."""
    if not state.options.gm:
        raise Illegal("evening.error.no_gm")
    name = _name(state, player, village)
    vacate(state, player)
    return _new_phone(state, name, "seated", player)


def set_bot(state: State, player: int, plays: bool, *, village: int | None = None) -> None:
    _name(state, player, village)
    if plays:
        vacate(state, player)
    state.record(facts.Bot(player, plays))


def fill_with_bots(state: State) -> None:
    """Every seat that has no phone, and none asking for it."""
    wanted = {phone.player for phone in state.devices.phones.values() if phone.state in ("asking", "seated")}
    for player in state.names:
        if player not in wanted and player not in state.devices.bots:
            state.record(facts.Bot(player, True))


def vacate(state: State, player: int) -> None:
    if phone := seated_phones(state).get(player):
        state.record(facts.Phone(phone.id, phone.name, "revoked"))
    if player in state.devices.bots:
        state.record(facts.Bot(player, False))


def homes(state: State) -> dict[int, int]:
    """The village of each player who has a seat in one."""
    if state.started:
        villages = state.game.public_view().villages
        return {seat.id: village.index for village in villages for seat in village.seats}
    tables = state.dealt.villages if state.dealt else ()
    return dict(enumerate(index for index, table in enumerate(tables) for _ in table.seats))


def player_of(state: State, phone_id: str) -> int:
    phone = _phone(state, phone_id)
    if phone.state != "seated" or phone.player is None:
        raise Illegal("evening.error.not_seated")
    return phone.player


def _name(state: State, player: int, village: int | None = None) -> str:
    name = state.names.get(player)
    if name is None or village not in (None, homes(state).get(player)):
        raise Illegal("error.correction.player")
    return name


def _phone(state: State, phone_id: str, village: int | None = None) -> facts.Phone:
    phone = state.devices.phones.get(phone_id)
    if phone is None or phone.state == "revoked":
        raise Illegal("evening.error.no_request")
    if village is not None and (phone.player is None or homes(state).get(phone.player) != village):
        raise Illegal("evening.error.no_request")
    return phone


def _new_phone(state: State, name: str, standing: facts.PhoneState, player: int | None = None) -> str:
    count = len(state.devices.phones)
    if count >= MOST_PHONES:
        raise Illegal("evening.error.too_many_phones")
    phone = facts.Phone(state.chance("phone", count).randbytes(6).hex(), name, standing, player)
    state.record(phone)
    return phone.id
