"""What the bots make of each card and building. How they answer each question is in `tactics`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Play:
    worth: float = 0  # to the village, from 0 to 1: whom to shield, whom to bite, which card to take
    goal: str | None = None  # if it is not that of the holder's side
    informs: bool = False  # the holder learns things, and is believed when he tells them
    turncoat: float = 0  # how many wolves without a wolf's card it brings, on average, in the end
    shy: bool = False  # the holder gains by keeping the card quiet, even at the gallows


FOOLED_BY_AN_ANGEL = 0.2  # how often a village, or a pack, takes his bait

PLAIN = Play()  # also a club's own card, and any that is missing below

CARD_PLAYS = {
    "villager": PLAIN,
    "werewolf": Play(0.3),
    "seer": Play(1, informs=True),
    "witch": Play(0.6, informs=True),
    "hunter": Play(0.3),
    "cupid": Play(0.05),
    "little_girl": Play(0.1),
    "thief": PLAIN,
    "defender": Play(0.6),
    "elder": Play(0.4),
    "fox": Play(0.7, informs=True),
    "bear_tamer": Play(0.65, informs=True),
    "knight": Play(0.2, shy=True),
    "gypsy": Play(0.4),
    "raven": Play(0.25),
    "servant": Play(0.1),
    "wild_child": Play(turncoat=0.6, shy=True),
    "sister": Play(0.2, informs=True),
    "brother": Play(0.2, informs=True),
    "villager_villager": Play(0.1),
    "big_bad_wolf": Play(0.5),
    "wolf_father": Play(0.5, turncoat=0.8),
    "white_wolf": Play(0.1, goal="white_wolf"),
    "piper": Play(goal="piper", shy=True),
    "idiot": Play(0.1, shy=True),
    "scapegoat": Play(0.05),
    "wolf_hound": Play(turncoat=0.5, shy=True),
    "angel": Play(goal="angel"),
    "judge": Play(0.25),
    "sectarian": Play(goal="sectarian", shy=True),
    "actor": Play(0.5, informs=True),
    "pyromaniac": Play(0.2),
}

# Which building to hand to a friend first.
BUILDING_WORTH = {
    "bailiff": 1.0,
    "church": 0.9,
    "barber": 0.8,
    "tavern": 0.7,
    "manor": 0.6,
    "farm": 0.5,
    "bonesetter": 0.4,
    "school": 0.3,
    "bakery": 0.1,
}


def play_of(card: str | None) -> Play:
    return CARD_PLAYS.get(card or "", PLAIN)
