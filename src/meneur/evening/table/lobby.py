"""Putting a phone right before the deal, so that no name is left on the list with nobody behind it."""

from meneur.engine.model.errors import Illegal, Stale
from meneur.evening import facts
from meneur.evening.draft import dealing, players, seating
from meneur.evening.state import State
from meneur.evening.table import devices


def check_free(state: State, typed: str, *, but: str | None = None) -> None:
    """A typed name is not free if all who are listed under it have a phone. `but` is the asker's own."""
    listed, taken = devices.listed_as(state, devices.typed_name(typed)), devices.lobby_names(state) - {but}
    if listed and taken.issuperset(listed):
        raise Illegal("phone.join.taken", name=listed[0])


def change_name(state: State, phone_id: str, typed: str, *, is_listed: bool) -> None:
    """The name that it leaves goes back to how the phone found it: off the list, or not yet here."""
    dealing.check_undealt(state)
    phone, name = state.devices.phones[phone_id], devices.typed_name(typed)
    own = phone.name if phone.state == "lobby" else None
    if is_listed and typed not in state.draft.names:
        raise Stale("error.stale")
    check_free(state, name, but=own)
    listed = next(iter(devices.listed_as(state, name)), None)
    if phone.found == "unlisted" and listed in (None, own):
        players.rename(state, phone.name, name)  # so that he keeps his seat
        state.record(facts.Phone(phone_id, name, "lobby", found="unlisted"))
    elif own is None or listed != own:
        devices.take_name(state, phone_id, listed or name)
        if phone.found == "unlisted":
            players.remove(state, [phone.name])
        elif phone.found == "absent":
            dealing.redraft(state, seating.ticked(state.draft, [phone.name], here=False))


def ask_for_name(state: State, typed: str, phone_id: str | None) -> str:
    """For a player whose first phone is lost. The organiser decides, or anyone could take anyone's place."""
    dealing.check_undealt(state)
    if not (listed := devices.listed_as(state, devices.typed_name(typed))):
        raise Stale("draft.error.not_listed")
    if listed[0] in devices.lobby_names(state):
        return devices.ask(state, listed[0], None, phone_id)
    if phone_id is None:
        return devices.enter_lobby(state, typed)
    change_name(state, phone_id, listed[0], is_listed=True)
    return phone_id
