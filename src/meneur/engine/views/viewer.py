"""The one door through which a match is seen."""

from collections import defaultdict
from dataclasses import replace

from meneur.engine.flow.night import wakers
from meneur.engine.match import Match
from meneur.engine.mechanics.asking import ids
from meneur.engine.mechanics.bites import toll
from meneur.engine.model.errors import Illegal
from meneur.engine.model.events import Event
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import Village
from meneur.engine.offers import feigned_offers, open_offers
from meneur.engine.views.public import is_public, own_part, village_view
from meneur.engine.views.secrets import secrets_of
from meneur.engine.views.shapes import GmView, PlayerView, Progress, PublicView, Reveal, VillageView


class Views:
    """Views of a match as it goes on. A public view is the same object until something public happens."""

    def __init__(self, setup: Setup, match: Match) -> None:
        self._setup = setup
        self._match = match
        self._world = match.world
        self._sorted = 0  # how many events have been put in the lists below
        self._journals: list[list[Event]] = [[] for _ in match.questions]
        self._chronicles: list[list[Event]] = [[] for _ in match.questions]
        self._known: defaultdict[int, tuple[Event, ...]] = defaultdict(tuple)
        self._villages: dict[int, tuple[object, VillageView]] = {}
        self._public: PublicView | None = None
        self._looked_at: object = None  # how things stood when `_public` was last checked

    def public(self) -> PublicView:
        world, last = self._world, self._public
        now = (len(world.events), *self._match.questions)
        if last is not None and now == self._looked_at:
            return last
        self._looked_at = now
        self._sort_events()
        over = self._match.over
        villages = [self._village(village, over) for village in world.villages]
        if last is None or any(new is not old for new, old in zip(villages, last.villages, strict=True)):
            names = {player.id: player.name for player in world.players.values()}
            setup = self._setup
            last = PublicView(
                setup.rules, world.settings, tuple(setup.club_cards), names, tuple(villages), over
            )
            self._public = last
        return last

    def player(self, player_id: int) -> PlayerView:
        public = self.public()
        player = self._world.players.get(player_id)
        if player is None:
            raise Illegal("error.correction.player")
        question, village = self._match.questions[player.village], self._world.villages[player.village]
        return PlayerView(
            public,
            player.id,
            player.village,
            player.alive,
            player.card,
            player.power,
            player.wolf,
            self._known[player.id],
            question and own_part(question, player.id),
            bool(question) and not player.alive and player.id in (*village.dying, village.captain),
        )

    def gm(self, index: int) -> GmView:
        public = self.public()
        world, question = self._world, self._match.questions[index]
        village = world.villages[index]
        at_night = question is not None and village.hour == "night"
        call = next((call for call in world.book.night if at_night and call.name == village.call), None)
        return GmView(
            public,
            index,
            {seat: secrets_of(village, world.players[seat]) for seat in village.seats},
            question,
            open_offers(village, question) if question else (),
            call.name if call else None,
            self._call_number(village) if call else 0,
            len(village.calls_tonight),
            ids(wakers(village, call)) if call else (),
            tuple(_sealed(event) for event in world.events[village.heard :] if event.village == index),
            tuple(self._journals[index]),
            toll(village)[0] if at_night else {},
            tuple(village.potions),
            tuple(village.spare),
            village.cursed,
            self.progress(),
            feigned_offers(village, question) if question else (),
            read_out=sum(event.village == index for event in world.events[village.heard : village.read_out]),
            prompted=question is not None and village.prompted == question.prompt,
        )

    def progress(self) -> list[Progress]:
        return [
            Progress(
                village.index,
                village.day,
                village.hour,
                village.outcome,
                len(village.living),
                village.call if question else None,
                question.kind if question and is_public(village, question) else None,
            )
            for village, question in zip(self._world.villages, self._match.questions, strict=True)
        ]

    def reveal(self) -> Reveal:
        if not self._match.over:
            raise Illegal("error.not_over")
        world = self._world
        secrets = {p.id: secrets_of(world.villages[p.village], p) for p in world.players.values()}
        dealt = dict(enumerate(seat.card for village in self._setup.villages for seat in village.seats))
        for event in world.events:
            if event.kind == "card_recorded" and dealt.get(event.data["player"]) == event.data["option"]:
                dealt[event.data["player"]] = event.data["card"]
        return Reveal(self.public(), secrets, dealt, tuple(world.events))

    def forget(self) -> None:
        """After a correction, which may change what is public without an event."""
        self._villages.clear()
        self._looked_at = None

    def _sort_events(self) -> None:
        events = self._world.events
        for event in map(_sealed, events[self._sorted :]):
            self._journals[event.village].append(event)
            if event.audience is None:
                self._chronicles[event.village].append(event)
            for listener in event.audience or ():
                # Who else heard it is no part of what he heard.
                heard = Event(event.kind, event.village, event.day, event.hour, [listener], event.data)
                self._known[listener] += (heard,)
        self._sorted = len(events)

    def _village(self, village: Village, over: bool) -> VillageView:
        question, chronicle = self._match.questions[village.index], self._chronicles[village.index]
        moment = (len(chronicle), village.asked if is_public(village, question) else None, village.hour, over)
        kept = self._villages.get(village.index)
        if kept is None or kept[0] != moment:
            if over:  # secret ballots are opened
                chronicle = [e for e in self._world.events if e.public and e.village == village.index]
            view = village_view(village, self._setup.villages[village.index], question, chronicle)
            kept = self._villages[village.index] = moment, view
        return kept[1]

    def _call_number(self, village: Village) -> int:
        names = [call.name for call in self._world.book.night]
        so_far = names[: names.index(village.call or "") + 1]
        return max(1, sum(name in so_far for name in village.calls_tonight))


def _sealed(event: Event) -> Event:
    """A count of secret ballots keeps only its totals."""
    return replace(event, data={**event.data, "ballots": []}) if event.data.get("secret") else event
