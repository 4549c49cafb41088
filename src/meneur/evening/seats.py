"""Who is behind each seat: a phone, a bot, or nobody but the GM."""

import secrets

from meneur.engine.model.errors import Illegal, Stale
from meneur.evening import facts
from meneur.evening.evening import Evening
from meneur.evening.organising import redraft
from meneur.setup.rosters import clean_name, name_key, tell_apart

MOST_PHONES = 1000  # in the life of one game
MOST_REQUESTS = 200  # waiting at once


def seated_phones(evening: Evening) -> dict[int, facts.Phone]:
    return {p.player: p for p in evening.phones.values() if p.state == "seated" and p.player is not None}


def lobby_names(evening: Evening) -> set[str]:
    return {phone.name for phone in evening.phones.values() if phone.state == "lobby"}


def enter_lobby(evening: Evening, typed: str) -> str:
    """Before the deal, a phone takes a free name of the roster, or adds its own. Returns the phone's id."""
    name = clean_name(typed)
    if not name:
        raise Illegal("error.table.no_name")
    names, taken = evening.draft.names, lobby_names(evening)
    listed = next((n for n in names if name_key(n) == name_key(name) and n not in taken), None)
    if listed is None:
        listed = tell_apart([*names, name])[-1]
    redraft(evening, evening.draft if listed in names else evening.draft.with_names([*names, listed]))
    return _new_phone(evening, facts.Phone(secrets.token_hex(6), listed, "lobby"))


def change_name(evening: Evening, phone_id: str, listed: str) -> None:
    """A phone in the lobby takes another free name of the roster, and gives its own back."""
    if _phone(evening, phone_id).state != "lobby":
        raise Stale("evening.error.already_dealt")
    if listed not in evening.draft.names:
        raise Stale("error.stale")
    if listed in lobby_names(evening):
        raise Illegal("phone.join.taken", name=listed)
    evening.record(facts.Phone(phone_id, listed, "lobby"))


def claim(evening: Evening, player: int, phone_id: str | None = None) -> str:
    """After the deal, a phone asks for a seat, and sees nothing of it until that is approved."""
    name = _name(evening, player)
    if sum(phone.state == "asking" for phone in evening.phones.values()) >= MOST_REQUESTS:
        raise Illegal("evening.error.too_many_phones")
    if phone_id is None:
        return _new_phone(evening, facts.Phone(secrets.token_hex(6), name, "asking", player))
    if _phone(evening, phone_id).state not in ("asking", "unseated"):
        raise Illegal("evening.error.already_seated")
    evening.record(facts.Phone(phone_id, name, "asking", player))
    return phone_id


def approve(evening: Evening, phone_id: str, *, village: int | None = None) -> None:
    """The seat's earlier phone, or its bot, gives way. A GM passes `village`, and decides there alone."""
    phone = _phone(evening, phone_id, village)
    if phone.state != "asking" or phone.player is None:
        raise Illegal("evening.error.no_request")
    vacate(evening, phone.player)
    evening.record(facts.Phone(phone.id, phone.name, "seated", phone.player))


def dismiss(evening: Evening, phone_id: str, *, village: int | None = None) -> None:
    """Turns a request down, or revokes a phone's link for good."""
    phone = _phone(evening, phone_id, village)
    evening.record(facts.Phone(phone.id, phone.name, "unseated" if phone.state == "asking" else "revoked"))


def issue(evening: Evening, player: int, *, village: int | None = None) -> str:
    """A new personal link, for a GM to hand over. A host could keep it, and so has no such power."""
    if not evening.options.gm:
        raise Illegal("evening.error.no_gm")
    name = _name(evening, player, village)
    vacate(evening, player)
    return _new_phone(evening, facts.Phone(secrets.token_hex(6), name, "seated", player))


def set_bot(evening: Evening, player: int, plays: bool, *, village: int | None = None) -> None:
    _name(evening, player, village)
    if plays:
        vacate(evening, player)
    evening.record(facts.Bot(player, plays))


def fill_with_bots(evening: Evening) -> None:
    """Every seat that has no phone, and none asking for it."""
    wanted = {phone.player for phone in evening.phones.values() if phone.state in ("asking", "seated")}
    for player in evening.names:
        if player not in wanted and player not in evening.bots:
            evening.record(facts.Bot(player, True))


def vacate(evening: Evening, player: int) -> None:
    if phone := seated_phones(evening).get(player):
        evening.record(facts.Phone(phone.id, phone.name, "revoked"))
    if player in evening.bots:
        evening.record(facts.Bot(player, False))


def homes(evening: Evening) -> dict[int, int]:
    """The village of each player who has a seat in one."""
    if evening.started:
        villages = evening.game.public_view().villages
        return {seat.id: village.index for village in villages for seat in village.seats}
    tables = evening.dealt.villages if evening.dealt else ()
    return dict(enumerate(index for index, table in enumerate(tables) for _ in table.seats))


def player_of(evening: Evening, phone_id: str) -> int:
    phone = _phone(evening, phone_id)
    if phone.state != "seated" or phone.player is None:
        raise Illegal("evening.error.not_seated")
    return phone.player


def _name(evening: Evening, player: int, village: int | None = None) -> str:
    name = evening.names.get(player)
    if name is None or village not in (None, homes(evening).get(player)):
        raise Illegal("error.correction.player")
    return name


def _phone(evening: Evening, phone_id: str, village: int | None = None) -> facts.Phone:
    phone = evening.phones.get(phone_id)
    if phone is None or phone.state == "revoked":
        raise Illegal("evening.error.no_request")
    if village is not None and (phone.player is None or homes(evening).get(phone.player) != village):
        raise Illegal("evening.error.no_request")
    return phone


def _new_phone(evening: Evening, phone: facts.Phone) -> str:
    if len(evening.phones) >= MOST_PHONES:
        raise Illegal("evening.error.too_many_phones")
    evening.record(phone)
    return phone.id
