"""The odds of decks that are being edited. Games are played only for a page that is asking for more."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

import msgspec
from starlette.requests import Request

from meneur.engine.model.settings import Value
from meneur.engine.model.setup import ClubCard
from meneur.evening.actions.setup import UsePlan
from meneur.evening.views import Draft
from meneur.setup import Plan
from meneur.simulation import Fairer, Swap, Tally, fairer, sample
from meneur.web.access import Access
from meneur.web.gauge_queue import GaugeQueue, HasLeft

MOST_DECKS = 256
# Work is counted in seats played, which take about the same time whatever the turnout.
_FIRST_BATCH, _LARGEST_BATCH, _ALL_BATCHES = 240, 1200, 20_000
_FEWEST_GAMES, _MOST_GAMES = 200, 1000


@dataclass(frozen=True, slots=True)
class Deck:
    """All of a draft that its odds depend on."""

    plan: Plan
    settings: Mapping[str, Value]
    club_cards: tuple[ClubCard, ...]

    @classmethod
    def of(cls, draft: Draft) -> Self:
        """Raises `Invalid` if it cannot be dealt."""
        if obstacle := draft.obstacle():
            raise obstacle
        return cls(draft.planned(), draft.departures, draft.dealt_club_cards)

    @property
    def key(self) -> bytes:
        return msgspec.json.encode(self, order="deterministic")

    @property
    def enough_games(self) -> int:
        return min(_MOST_GAMES, max(_FEWEST_GAMES, _ALL_BATCHES // self.plan.players))


class Gauge:
    def __init__(self) -> None:
        self._queue = GaugeQueue()
        self._tallies: OrderedDict[bytes, Tally] = OrderedDict()

    def known(self, deck: Deck) -> Tally:
        return self._tallies.get(deck.key) or Tally()

    async def sharpen(self, deck: Deck, has_left: HasLeft) -> Tally:
        """What is known after one more batch. The first batches are small, so that something shows soon."""
        played, players = self.known(deck).games, deck.plan.players
        seats = min(_LARGEST_BATCH, max(_FIRST_BATCH, played * players))
        if games := min(deck.enough_games - played, max(1, seats // players)):
            job = partial(sample, deck.plan, deck.settings, deck.club_cards, games, played)
            batch = await self._queue.run(job, has_left)
            if self.known(deck).games == played:  # or else another page has just counted these very games
                self._keep(deck, self.known(deck) + batch)
        return self.known(deck)

    async def fairer(self, deck: Deck, has_left: HasLeft) -> Fairer | None:
        job = partial(fairer, deck.plan, deck.settings, deck.club_cards, self.known(deck))
        return await self._queue.run(job, has_left)

    def close(self) -> None:
        self._queue.close()

    def _keep(self, deck: Deck, tally: Tally) -> None:
        self._tallies[deck.key] = tally
        self._tallies.move_to_end(deck.key)
        if len(self._tallies) > MOST_DECKS:
            self._tallies.popitem(last=False)


async def sharpened(request: Request, access: Access) -> tuple[Tally, bool]:
    """The odds of this game's draft after one more batch, and whether that was the last."""
    deck = Deck.of((await access.read(lambda evening: evening.setup(access.actor))).draft)
    gauge: Gauge = request.app.state.gauge
    tally = await gauge.sharpen(deck, request.is_disconnected)
    return tally, tally.games >= deck.enough_games


async def made_fairer(request: Request, access: Access) -> Sequence[Swap]:
    """Changes the draft, unless no swap is better or nobody is left to be told."""
    draft = (await access.read(lambda evening: evening.setup(access.actor))).draft
    gauge: Gauge = request.app.state.gauge
    found = await gauge.fairer(Deck.of(draft), request.is_disconnected)
    if found is None or await request.is_disconnected():
        return []
    await access.do(UsePlan(found.plan, found_for=draft))
    return found.swaps
