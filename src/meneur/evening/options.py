"""How a table plays, as opposed to by which rules."""

from dataclasses import dataclass
from typing import Literal

from meneur.engine.model.errors import Invalid

LONGEST_WAIT = 3600
Visibility = Literal["open", "at_close", "secret"]  # of the day's ballots, from the least hidden to the most


@dataclass(frozen=True, slots=True)
class Options:
    gm: bool = True  # False: the app runs the game, and the host sees no secret
    physical_cards: bool = False  # each GM records who holds what, instead of the app dealing
    phone_days: bool = False  # with a GM: players vote, and decide by day, on their phones
    phone_nights: bool = False  # with a GM: they act at night on their phones
    chat: bool = False
    debate_seconds: int = 180
    call_seconds: int = 6  # with no GM: the least that a call lasts
    patience_seconds: int = 45  # with no GM: how long a player is waited for; 0 is for ever
    silence: Literal["pass", "lot"] = "pass"  # and then: a pass wherever the rules allow one, or always a lot
    rehearsal: bool = False
    bot_villages: tuple[int, ...] = ()  # villages that bots play whole, GM included
    ballots: Visibility = "open"  # wherever players vote on phones

    def check(self) -> None:
        for seconds in (self.debate_seconds, self.call_seconds, self.patience_seconds):
            if not 0 <= seconds <= LONGEST_WAIT:
                raise Invalid("evening.error.seconds", most=LONGEST_WAIT)
        if self.physical_cards and not self.gm:
            raise Invalid("evening.error.cards_need_gm")
