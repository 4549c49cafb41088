"""One bot at one moment: what he believes, what he plays for, and so whom he wants gone."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from random import Random

from meneur.bots.claims import Claim
from meneur.bots.evidence import SURE, chances, weigh_group
from meneur.bots.lazy import lazy
from meneur.bots.mood import mood_in
from meneur.bots.plays import play_of
from meneur.bots.secrets import secrets_in
from meneur.engine.views import PlayerView

DEAR = -10.0  # his hostility to himself and to his lover


class Mind:
    """Built afresh for each decision, from the view and the claims alone."""

    def __init__(self, view: PlayerView, claims: Sequence[Claim], rng: Random) -> None:
        self.view = view
        self.me = view.id
        self.rng = rng
        self.mood = mood_in(view.public, view.village, claims)
        self.hearsay = self.mood.hearsay
        self.common = self.hearsay.common
        self.living = self.common.living
        self.day = self.common.village.day
        self.secrets = secrets_in(view)
        known = self.secrets.pack | {self.me} if view.wolf else ()
        self.pack = [player for player in self.living if player in known] if known else []
        self.goal = self._goal()
        self.verdicts = self.secrets.sides.copy()  # whether each player whom he has looked at was a wolf
        for seen, card in self.secrets.cards.items():
            self.verdicts[seen] = card in self.common.wolf_cards

    def _goal(self) -> str:
        view, lover = self.view, self.secrets.lover
        if lover in self.living:
            lover_is_wolf = lover in self.pack or self.secrets.cards.get(lover) in self.common.wolf_cards
            if lover_is_wolf != view.wolf:
                return "lovers"
        own = play_of(view.card).goal
        if view.wolf:
            return own if own and view.card in self.common.wolf_cards else "wolves"
        if own == "angel" and self.day > 0:
            return "village"
        return own or "village"

    @lazy
    def liars(self) -> set[int]:
        """Those whose word goes against what he knows."""
        hearsay, common, card = self.hearsay, self.common, self.view.card
        truth, liars = {**self.verdicts, self.me: self.view.wolf}, set()
        for claim in hearsay.findings:
            if claim.kind == "wolf" and claim.target in truth and not truth[claim.target]:
                liars.add(claim.speaker)
        for player, claimed in hearsay.cards.items():
            usurps = claimed == card and common.could_hold(card) == 1
            if (usurps and common.travellers.isdisjoint((self.me, player))) or truth.get(player):
                liars.add(player)
        liars.discard(self.me)
        return liars

    @lazy
    def suspicion(self) -> dict[int, float]:
        """His belief that each living player is a wolf."""
        common, hearsay = self.common, self.hearsay
        if self.pack:
            return {player: float(player in self.pack) for player in self.living}
        tamer = self.view.power == "bear_tamer"
        if not (self.verdicts or self.liars or self.secrets.trails or tamer):
            return hearsay.chances | {self.me: 0.0}
        weights = hearsay.without(self.liars).weights.copy()
        weights[self.me] = 0
        for player, wolf in self.verdicts.items():
            weights[player] = SURE if wolf else min(1, weights[player]) * common.doubt
        for _, trio in self.secrets.trails:
            weigh_group(weights, trio, has_wolf=True)
        if tamer:
            for group, growled in common.bear_signs(self.me):
                weigh_group(weights, group, has_wolf=growled)
        return chances(weights, self.living, common.wolves) | {self.me: 0.0}

    @lazy
    def hostility(self) -> dict[int, float]:
        """What he gains by each player's leaving: about 1 for a sure enemy, below 0 for a friend."""
        hostility = self._as_wolf() if self.pack else self._as_villager()
        for player, menace in self._rivals().items():
            if player in hostility and player not in self.pack:
                hostility[player] += menace
        for dear in (self.me, self.secrets.lover):
            if dear in hostility:
                hostility[dear] = DEAR
        return hostility

    def _as_wolf(self) -> dict[int, float]:
        mate = 1.0 if self.turns_on_the_pack else -1.0
        return {player: mate if player in self.pack else 0.6 * v for player, v in self.hearsay.value.items()}

    @property
    def turns_on_the_pack(self) -> bool:
        """A wolf who plays for himself needs the pack only while the village is strong."""
        mates = len(self.pack) - 1
        return self.goal != "wolves" and mates > 0 and 4 * mates >= len(self.living) - len(self.pack)

    def _as_villager(self) -> dict[int, float]:
        suspicion = self.suspicion
        if self.goal == "piper":
            # He needs the game to last, so the last wolves are no enemies of his.
            fear = 0.5 if self.common.wolves > 2 else -0.2
            charmed = self.secrets.own_charmed
            return {p: fear * chance + 0.4 * (p not in charmed) for p, chance in suspicion.items()}
        if self.goal == "sectarian":
            group = self.common.village.group
            mine = self.me in group
            return {p: 0.4 * chance + 0.5 * ((p in group) != mine) for p, chance in suspicion.items()}
        return dict(suspicion)

    def _rivals(self) -> dict[int, float]:
        """Those who may be about to win on their own."""
        menace = {player: 0.5 * trust for player, trust in self.hearsay.rivals.items()}
        for player, card in self.secrets.cards.items():
            if play_of(card).goal in ("piper", "sectarian"):
                menace[player] = 0.6
        charmed = self.secrets.charmed
        if charmed and self.goal != "piper" and self.common.could_hold("piper") > 0:
            free = [p for p in self.living if p not in charmed and p not in self.common.shown]
            if len(free) <= 5:
                for player in free:
                    menace[player] = menace.get(player, 0) + 1 / len(free)
        return menace

    @property
    def pack_lot(self) -> dict[int, float]:
        """A lot that the whole pack draws alike, and that nobody else can."""
        return self.common.lot(tuple(self.pack))

    def best(self, among: Iterable[int], score: Callable[[int], float], *, whim: float = 0.02) -> int:
        """The player with the highest score, give or take a whim."""
        draw, top = self.rng.random, -inf
        for player in among:
            if (value := score(player) + whim * draw()) > top:
                top, best = value, player
        return best

    def worst_enemy(self, among: Iterable[int]) -> int:
        return self.best(among, self.hostility.__getitem__)

    def best_friend(self, among: Iterable[int]) -> int:
        return self.best(among, lambda player: -self.hostility[player])

    @property
    def usual_suspicion(self) -> float:
        return self.common.wolves / len(self.living)

    @property
    def cornered(self) -> bool:
        """The village looks set to hang him."""
        pressure = self.mood.pressure
        mine = pressure.get(self.me, 0)
        return mine > 1.4 * self.usual_suspicion and mine >= max(pressure.values())

    @property
    def last_chance(self) -> bool:
        """One more mistake, and the wolves outvote the village; or there is no tomorrow."""
        is_the_last_day = 0 < self.view.public.settings.last_day <= self.day
        return is_the_last_day or len(self.living) - 2 <= 2 * self.common.wolves
