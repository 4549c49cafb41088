"""Who speaks when in a debate, for seated and simulated bots alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from meneur.bots.claims import Claim
from meneur.bots.speech import speak
from meneur.engine.views import PlayerView

_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class Debate:
    """Each method returns what the bots say, in order."""

    bots: Sequence[PlayerView]  # the village's living bots, each with his own view
    said: Sequence[Claim]  # in that village, since the game began
    rng: Random

    def opening(self) -> list[Claim]:
        """Everyone speaks once a day, in any order."""
        return self._talk(self.rng.sample(self.bots, len(self.bots)))

    def after_claim(self, claim: Claim) -> list[Claim]:
        """A person has made this claim, which is the last of `said`."""
        return self._talk(self._concerned_by([claim]))

    def after_power(self, holder: int) -> list[Claim]:
        """Whoever has used a day power may tell what he learnt."""
        return self._talk([bot for bot in self.bots if bot.id == holder])

    def _talk(self, speakers: Sequence[PlayerView]) -> list[Claim]:
        claims = list(self.said)
        for _ in range(_ROUNDS):
            heard = len(claims)
            for bot in speakers:
                claims += speak(bot, claims, self.rng)
            speakers = self._concerned_by(claims[heard:])
        return claims[len(self.said) :]

    def _concerned_by(self, news: Sequence[Claim]) -> list[PlayerView]:
        """Those who were named, or robbed of their card, may reply."""
        named = {claim.target for claim in news if claim.kind in ("wolf", "suspect")}
        cards = {claim.card for claim in news if claim.kind == "card"}
        return [bot for bot in self.bots if bot.id in named or bot.card in cards]
