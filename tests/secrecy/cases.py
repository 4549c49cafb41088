"""Pairs of games that differ in one secret.

Ana sits first, then Ben and Cloé, between whom the secret lies, then Dan and Eva. The wolves and the village
pick their victims from the other end.
"""

from dataclasses import dataclass, replace

from meneur.engine.catalogue import BUILDINGS, CARDS
from meneur.engine.model.setup import ClubCard
from tests.secrecy.twins import BEN, Twin
from tests.support.scenes import NAMES, table

CLOE, DAN, EVA, FIL, GUS, HANA, IVO = range(2, 9)
MILLER = ClubCard("club_miller", "Miller", called_after="nightfall")
# Unless a case says otherwise, nobody's choice brings Ana, Ben or Cloé into the open.
QUIET = {"doze": None, "peek": False, "servant": None, "poison": None, "discord": None}


@dataclass(frozen=True)
class Case:
    one: Twin
    other: Twin
    asks: tuple = ()  # the questions that must come up, or the case would prove nothing


def twin(ben, cloe="villager", *, last="villager villager villager villager", spare=(), plays=None, **rules):
    setup = table(f"villager {ben} {cloe} villager werewolf {last}", **rules)
    cards = [seat.card for seat in setup.villages[0].seats] + list(spare)
    village = replace(
        setup.villages[0],
        spare=spare or (("hunter", "elder") if "thief" in cards else ()),
        stage=("seer", "hunter", "fox") if "actor" in cards else (),
        group=NAMES[:4] if "sectarian" in cards else (),
    )
    setup = replace(setup, villages=[village], club_cards=[MILLER] * (MILLER.id in cards))
    return Twin(setup, QUIET | (plays or {}))


def swapped(ben, cloe="villager", *asks, **table):
    """Ben and Cloé keep their houses, and swap their cards."""
    (card, colon, house), (other, her_colon, her_house) = ben.partition(":"), cloe.partition(":")
    return Case(
        twin(ben, cloe, **table), twin(other + colon + house, card + her_colon + her_house, **table), asks
    )


def either(ben, cloe, one, other, **table):
    """The same cards, played in two ways."""
    asks = tuple(key if isinstance(key, str) else key[0] for key in one)
    return Case(twin(ben, cloe, plays=one, **table), twin(ben, cloe, plays=other, **table), asks)


def with_a_neighbour(case):
    """A second village, whose GM watches too."""
    neighbour = table(" ".join(["villager"] * 9), "werewolf seer " + "villager " * 5).villages[1]

    def joined(twin):
        return replace(twin, setup=replace(twin.setup, villages=[*twin.setup.villages, neighbour]))

    return replace(case, one=joined(case.one), other=joined(case.other))


def ending_with(card):
    """Hana, who is the first to be hanged, holds it."""
    return {"last": f"villager villager {card} villager"}


BY_CARD = {card: swapped(card) for card in CARDS} | {
    card: swapped(card, "villager", *asks)
    for card, *asks in map(
        str.split,
        [
            "seer seer",
            "witch heal poison",
            "cupid cupid",
            "thief thief",
            "defender defender",
            "fox fox",
            "raven raven",
            "servant servant",
            "wild_child wild_child",
            "big_bad_wolf big_bad_wolf",
            "wolf_father infect",
            "white_wolf white_wolf",
            "piper piper",
            "wolf_hound wolf_hound",
            "judge judge",
            "actor actor",
            "club_miller club_card",
        ],
    )
}
BY_CARD |= {
    "villager": swapped("villager", "hunter"),
    # His card lies face up, so the secret is beside him.
    "villager_villager": swapped("seer", last="villager_villager villager villager villager"),
    "gypsy": swapped("gypsy", "villager", "gypsy", plays={"gypsy": None}),
    "sister": swapped("sister", last="sister villager villager villager"),
    "brother": swapped("brother", last="brother brother villager villager"),
    "pyromaniac": swapped(
        "pyromaniac", "villager", "pyromaniac", last="villager:farm villager villager villager"
    ),
    "little_girl": swapped("little_girl", plays={"little_girl": None}),
}

FARMERS = "villager:farm villager:farm villager villager"
BY_BUILDING = {
    "farm": swapped("werewolf:farm", last=FARMERS),
    "bailiff": swapped("werewolf:bailiff", "villager", "evict", last=FARMERS),
    "school": swapped("werewolf:school", "villager", "school", last=FARMERS),
    "tavern": swapped("werewolf:tavern"),
    "barber": swapped("seer:barber", "villager", "barber", last="villager villager werewolf:farm villager"),
    "church": swapped("werewolf:church", "villager", "church"),
    "bakery": swapped("seer:bakery"),
    "bonesetter": swapped("werewolf:bonesetter", "villager:church", "bonesetter"),
    "manor": swapped("werewolf:manor", "villager", "pardon"),
}
assert BY_BUILDING.keys() == BUILDINGS.keys()

LATER = {"infect": None, "defender": CLOE, ("wolves", 2): DAN}
INFECTION = either(
    "wolf_father",
    "defender",
    {("infect", 1): True, ("defender", 1): DAN} | LATER,
    {("defender", 1): IVO} | LATER,
)
BY_SECRET = {
    "another vision": either("seer", "villager", {"seer": EVA}, {"seer": DAN}),
    "an infection or a protection": INFECTION,
    "a potion or an elder's first life": either(
        "witch",
        "villager",
        {("heal", 1): IVO, "heal": None},
        {("wolves", 1): FIL, "heal": None},
        last="elder villager villager villager",
    ),
    "a bite or a poison": either(
        "witch",
        "villager",
        {("poison", 1): HANA, "heal": None},
        {("poison", 1): IVO, ("wolves", 1): HANA, "heal": None},
    ),
    "other lovers": either("cupid", "villager", {"cupid": [BEN, CLOE]}, {"cupid": [DAN, EVA]}),
    "another model": either("wild_child", "villager", {"wild_child": IVO}, {"wild_child": DAN}),
    "others charmed": either(
        "piper", "villager", {("piper", 1): [CLOE, DAN]}, {("piper", 1): [EVA, FIL]}, piper_may_pass=True
    ),
    "a fox who loses his power": either("fox", "villager", {("fox", 1): EVA}, {("fox", 1): HANA}),
    "a hound's side": either("wolf_hound", "villager", {"wolf_hound": "wolves"}, {"wolf_hound": "village"}),
    "beside a seance": swapped("seer", "villager", "gypsy", last="gypsy villager villager villager"),
    "a thief's choice": either(
        "thief", "villager", {"thief": "seer"}, {"thief": None}, spare=("seer", "werewolf")
    ),
    "a card in play or among the spares": Case(
        twin("seer", "thief", spare=("hunter", "elder"), plays={"thief": None}),
        twin("hunter", "thief", spare=("seer", "elder"), plays={"thief": None}),
        ("seer",),
    ),
    "a judge in play or among the spares": Case(
        twin("judge", "thief", spare=("hunter", "elder"), plays={"thief": None, "judge": None}),
        twin("hunter", "thief", spare=("judge", "elder"), plays={"thief": None, "judge": None}),
        ("judge",),
    ),
    "a servant in play or among the spares": Case(
        twin("servant", "thief", spare=("hunter", "elder"), plays={"thief": None}),
        twin("hunter", "thief", spare=("servant", "elder"), plays={"thief": None}),
        ("servant",),
    ),
    "what a servant takes": Case(
        twin("servant", "seer", plays={"servant": HANA}, **ending_with("hunter")),
        twin("servant", "hunter", plays={"servant": HANA}, **ending_with("seer")),
        ("servant",),
    ),
    "whom the lord pardons": Case(
        twin("werewolf", "villager:manor", plays={("wolves", 2): GUS}),
        twin("villager", "villager:manor", **ending_with("werewolf")),
        ("pardon",),
    ),
    "beside an idiot who is spared": swapped("seer", **ending_with("idiot")),
    "the published order of the night": swapped("seer", "witch", "seer", "heal", rules="pact"),
    "siblings who wake together": swapped(
        "sister", last="brother sister villager villager", siblings_meet="together"
    ),
    "a curse that takes calls away": swapped(
        "seer", "villager", "seer", elder_curse="night", curse_spares_wolves=False, **ending_with("elder")
    ),
    "a last day ahead, and the club's other readings": swapped(
        "werewolf:bailiff",
        "villager",
        "evict",
        last=FARMERS,
        last_day=2,
        eviction="until_granted",
        heir="elected",
    ),
    "a hidden card among the dead": Case(
        twin("seer", reveal_cards=False), twin("villager", reveal_cards=False, **ending_with("seer"))
    ),
}

ACROSS_VILLAGES = {
    "two villages, and a swap": with_a_neighbour(swapped("werewolf", "witch")),
    "two villages, and wolves who count everywhere": with_a_neighbour(
        swapped("big_bad_wolf", big_bad_wolf_counts="game", desertion_counts="non_wolves", desertion_at=1)
    ),
    "two villages, and a night with more moves": with_a_neighbour(
        Case(
            twin("witch", "thief", spare=("hunter", "elder"), plays={"thief": None, "heal": None}),
            twin("hunter", "thief", spare=("witch", "elder"), plays={"thief": None}),
        )
    ),
}
