"""Asking one player, or the GM. A question with nothing to choose from is not asked."""

from collections.abc import Iterable, Sequence

from meneur.engine.model.questions import Corrected, Flow, Pair, Question
from meneur.engine.model.state import Player, Village


def ids(players: Iterable[Player]) -> list[int]:
    return [player.id for player in players]


def ask_player(
    village: Village, kind: str, decider: Player, among: Iterable[Player], *, may_pass: bool = False
) -> Flow[Player | None]:
    """None is a pass, an empty choice, or a question that the GM skipped."""
    choices = [player.id for player in among]
    if not choices:
        return None
    chosen = yield Question(kind, "player", (decider.id,), choices, may_pass)
    return None if chosen is None else village.world.players[chosen]


def ask_players(
    village: Village,
    kind: str,
    decider: Player,
    among: Sequence[Player],
    most: int,
    *,
    or_fewer: bool = False,
) -> Flow[list[Player]]:
    """Exactly `most` players, or all that there are; with `or_fewer`, any number up to that."""
    if not among:
        return []
    most = min(most, len(among))
    least = 1 if or_fewer else most
    chosen = yield Question(kind, "players", (decider.id,), ids(among), or_fewer, least=least, most=most)
    return [player for player in among if player.id in chosen] if chosen else []


def ask_option(kind: str, decider: Player, options: Iterable[str], *, may_pass: bool) -> Flow[str | None]:
    distinct = list(dict.fromkeys(options))
    if not distinct:
        return None
    chosen: str | None = yield Question(kind, "option", (decider.id,), (), may_pass, options=distinct)
    return chosen


def ask_pair(
    kind: str, decider: Player, options: Sequence[str], among: Sequence[Player]
) -> Flow[Pair | None]:
    chosen: Pair | None = yield Question(kind, "pair", (decider.id,), ids(among), True, options=options)
    return chosen


def offer(
    kind: str, decider: Player | None, *, about: Player | None = None, secret: bool = False
) -> Flow[bool]:
    """Yes, or a pass. With no decider it is the GM's."""
    deciders = (decider.id,) if decider else ()
    taken = yield Question(
        kind, "yes_no", deciders, (), True, about=about.id if about else None, secret=secret
    )
    return bool(taken)


def day_power(kind: str, holder: Player, among: Sequence[Player]) -> Question | None:
    """A building's offer during the debate, unless it is spent or has no target."""
    if holder.building_spent or not among:
        return None
    return Question(kind, "player", (holder.id,), ids(among))


def cue(kind: str, *, about: Player | None = None, secret: bool = False) -> Question:
    """A stop with nothing to decide. Only a narrated game has them."""
    return Question(kind, "cue", (), (), True, about=about.id if about else None, secret=secret)


def hold(question: Question) -> Flow[None]:
    """Keeps a cue open through corrections, whose consequences wait."""
    while True:
        try:
            yield question
            return
        except Corrected:
            continue


def show(village: Village, player: Player) -> Iterable[Question]:
    """Lets the GM show this player what he has just been told."""
    return hold(cue("show", about=player)) if village.world.narrated else ()
