"""Reading the table of a scenario: its rules, villages, cards and buildings."""

from collections.abc import Collection, Mapping

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.model.errors import Refusal
from meneur.engine.model.settings import PRESETS, Settings, Value
from meneur.engine.model.setup import ClubCard, Seat, Setup, VillageSetup
from meneur.engine.table import MOST_SEATS, MOST_VILLAGES, check
from meneur.scenario.faults import Malformed, Place, located, shorten
from meneur.scenario.nodes import (
    Entries,
    Items,
    Node,
    Scalar,
    as_entries,
    as_fields,
    as_list,
    as_text,
    as_word,
    is_null,
    misshapen,
    required,
)

LONGEST_NAME = 200
MOST_CLUB_CARDS = 100
_VILLAGE_FIELDS = ("players", "buildings", "spare", "stage", "group")
_CLUB_CARD_FIELDS = ("name", "side", "text", "called_after")


def read_setup(fields: dict[str, Node], root: Node) -> Setup:
    given = {field: node for field, node in fields.items() if not is_null(node)}
    rules = as_word(given["rules"], "rules", "rules", PRESETS) if "rules" in given else "classic"
    settings = _settings(rules, given.get("settings"))
    seed = _seed(given["seed"]) if "seed" in given else 0
    club_cards = _club_cards(given.get("club_cards"))
    cards = [*CARDS, *(card.id for card in club_cards)]
    listed = required(given, "villages", root)
    entries = as_entries(listed, "villages")
    if len(entries) > MOST_VILLAGES:
        raise Malformed("error.table.villages", Place(entries[MOST_VILLAGES][0].line), most=MOST_VILLAGES)
    villages = []
    for name, node in entries:
        with located(Place(name.line, village=name.text)):
            villages.append(_village(_name(name, "villages"), node, cards))
    setup = Setup(tuple(villages), rules, settings, seed, club_cards)
    try:
        check(setup)
    except Refusal as refusal:
        raise Malformed(refusal.key, _place_of(refusal, root), **refusal.values) from refusal
    return setup


def _place_of(refusal: Refusal, node: Node) -> Place:
    """Where the file last writes the word that a refusal of its table names."""
    word = next((refusal.values[key] for key in ("word", "card", "name") if key in refusal.values), None)
    pending = [value for key, value in as_entries(node, "") if key.text in ("villages", "club_cards")]
    lines = []
    while pending:
        match node := pending.pop():
            case Scalar():
                lines += [node.line] * (node.text == word)
            case Items():
                pending += node.items
            case _:
                pending += [part for entry in node.entries for part in entry]
    return Place(max(lines, default=None))


def _settings(rules: str, node: Node | None) -> dict[str, Value]:
    settings = {}
    for key, value in as_entries(node, "settings"):
        name = as_text(key, "settings")
        settings[name] = _setting(name, value)
        with located(Place(key.line)):
            Settings.of(rules, {name: settings[name]})
    return settings


def _setting(name: str, node: Node) -> Value:
    if name == "routes" and isinstance(node, Entries):
        return {
            as_text(village, name): {as_text(k, name): as_text(v, name) for k, v in as_entries(entries, name)}
            for village, entries in node.entries
        }
    return node.value if isinstance(node, Scalar) else shorten(str(node))


def _seed(node: Node) -> int:
    if not isinstance(node, Scalar) or type(seed := node.value) is not int:
        raise misshapen(node, "number", "seed")
    return seed


def _club_cards(node: Node | None) -> tuple[ClubCard, ...]:
    designs: list[ClubCard] = []
    for key, design in as_entries(node, "club_cards"):
        if len(designs) == MOST_CLUB_CARDS:
            raise Malformed("scenario.too_many", Place(key.line), field="club_cards", most=MOST_CLUB_CARDS)
        fields = as_fields(design, "club_cards", _CLUB_CARD_FIELDS)
        required(fields, "name", key)
        words = {field: as_text(value, field) for field, value in fields.items() if not is_null(value)}
        designs.append(ClubCard(as_text(key, "club_cards"), **words))
    return tuple(designs)


def _name(node: Scalar, field: str) -> str:
    if len(node.text) > LONGEST_NAME:
        raise Malformed("scenario.long_name", Place(node.line), most=LONGEST_NAME)
    return as_text(node, field)


def _village(name: str, node: Node, cards: Collection[str]) -> VillageSetup:
    fields = as_fields(node, name, _VILLAGE_FIELDS)
    players = {
        _name(player, "players"): as_word(card, shorten(player.text), "card", cards)
        for player, card in as_entries(required(fields, "players", node), "players")
    }
    homes, empty = _buildings(fields.get("buildings"), players)

    def words(field: str, what: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(as_word(item, field, what, known) for item in _few(fields.get(field), field))

    return VillageSetup(
        name,
        tuple(Seat(player, card, homes.get(player)) for player, card in players.items()),
        empty,
        spare=words("spare", "card", cards),
        stage=words("stage", "card", cards),
        group=words("group", "player", players),
    )


def _few(node: Node | None, field: str) -> list[Node]:
    items = as_list(node, field)
    if len(items) > MOST_SEATS:
        raise Malformed("scenario.too_many", Place(items[MOST_SEATS].line), field=field, most=MOST_SEATS)
    return items


def _buildings(node: Node | None, players: Mapping[str, str]) -> tuple[dict[str, str], tuple[str, ...]]:
    """Each holder's building, and the empty ones."""
    homes: dict[str, str] = {}
    empty = []
    for key, holders in as_entries(node, "buildings"):
        building = as_word(key, "buildings", "building", BUILDINGS)
        for holder in _few(holders, building) if isinstance(holders, Items) else [holders]:
            if is_null(holder, players):
                empty.append(building)
                continue
            name = as_word(holder, building, "player", players)
            if name in homes:
                raise Malformed("scenario.two_homes", Place(holder.line), name=name)
            homes[name] = building
    return homes, tuple(empty)
