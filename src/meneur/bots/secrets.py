"""What one player has been told in private."""

from dataclasses import dataclass, field

from meneur.engine.views import PlayerView


@dataclass(slots=True)
class Secrets:
    cards: dict[int, str] = field(default_factory=dict)  # that he has seen
    sides: dict[int, bool] = field(default_factory=dict)  # whether each was a wolf, when he learnt it
    trails: list[tuple[int, list[int]]] = field(default_factory=list)  # days, and trios with a wolf in them
    pack: set[int] = field(default_factory=set)  # every wolf that he has woken with
    lover: int | None = None
    charmed: list[int] = field(default_factory=list)  # as they last woke together
    own_charmed: set[int] = field(default_factory=set)
    bitten: list[int] = field(default_factory=list)  # as a witch was last shown them


_NONE = Secrets()  # most players'


def secrets_in(view: PlayerView) -> Secrets:
    """Do not change them."""
    if not view.known:
        return _NONE
    secrets = Secrets()
    for event in view.known:
        data = event.data
        match event.kind:
            case "pack_met":
                secrets.pack.update(data["players"])
            case "infected":
                secrets.pack.add(data["target"])
            case "saw" | "confessed" | "saw_lover":
                secrets.cards[data["target"]] = data["card"]
            case "saw_side":
                secrets.sides[data["target"]] = data["option"] == "wolves"
            case "sniffed" if data["answer"]:
                secrets.trails.append((event.day, data["players"]))
            case "sniffed":
                secrets.sides.update(dict.fromkeys(data["players"], False))
            case "shown_bitten":
                secrets.bitten = data["players"]
                if len(secrets.bitten) == 1:  # of several, one may be a white wolf's victim
                    secrets.sides[secrets.bitten[0]] = False
            case "sisters_met" | "brothers_met":
                secrets.cards.update(dict.fromkeys(data["players"], event.kind.removesuffix("s_met")))
            case "siblings_met":
                secrets.sides = dict.fromkeys(data["players"], False) | secrets.sides
            case "in_love":
                secrets.lover = data["target"]
            case "charmed_met":
                secrets.charmed = data["players"]
            case "charmed":
                secrets.own_charmed.update(data["players"])
    return secrets
