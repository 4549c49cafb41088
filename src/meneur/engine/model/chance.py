"""Lots. Each is derived from where and when it is drawn, so that an undo cannot draw it again."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from meneur.engine.model.state import Village

T = TypeVar("T")


def draw(village: Village, purpose: str, among: Sequence[T]) -> T:
    village.today.draws += 1
    return pick(village, f"{purpose}/{village.today.draws}", among)


def pick(village: Village, purpose: str, among: Sequence[T]) -> T:
    """Like `draw`, but the same all day for one `purpose`."""
    key = f"{village.world.seed}/{village.index}/{village.day}/{purpose}"
    return among[int.from_bytes(blake2b(key.encode(), digest_size=8).digest()) % len(among)]
