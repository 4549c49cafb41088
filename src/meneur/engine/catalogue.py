"""What exists, and in which order it acts."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from meneur.engine.buildings import bailiff, bakery, barber, bonesetter, church, farm, manor, school, tavern
from meneur.engine.mechanics.meetings import siblings_together
from meneur.engine.model.hooks import Building, Call, Card
from meneur.engine.model.rulebook import Rulebook
from meneur.engine.model.setup import ClubCard
from meneur.engine.roles import (
    actor,
    angel,
    bear_tamer,
    big_bad_wolf,
    brother,
    club_card,
    cupid,
    defender,
    elder,
    fox,
    gypsy,
    hunter,
    idiot,
    judge,
    knight,
    little_girl,
    piper,
    pyromaniac,
    raven,
    scapegoat,
    sectarian,
    seer,
    servant,
    sister,
    thief,
    villager,
    villager_villager,
    werewolf,
    white_wolf,
    wild_child,
    witch,
    wolf_father,
    wolf_hound,
)

# Where several cards fill in one hook, they do so in this order.
CARDS: dict[str, Card] = {
    card.name: card
    for card in (
        villager.Villager(),
        werewolf.Werewolf(),
        seer.Seer(),
        witch.Witch(),
        hunter.Hunter(),
        cupid.Cupid(),
        little_girl.LittleGirl(),
        thief.Thief(),
        defender.Defender(),
        elder.Elder(),
        fox.Fox(),
        bear_tamer.BearTamer(),
        knight.Knight(),
        gypsy.Gypsy(),
        raven.Raven(),
        servant.Servant(),
        wild_child.WildChild(),
        sister.Sister(),
        brother.Brother(),
        villager_villager.VillagerVillager(),
        big_bad_wolf.BigBadWolf(),
        wolf_father.WolfFather(),
        white_wolf.WhiteWolf(),
        piper.Piper(),
        idiot.Idiot(),
        scapegoat.Scapegoat(),
        wolf_hound.WolfHound(),
        angel.Angel(),
        judge.Judge(),
        sectarian.Sectarian(),
        actor.Actor(),
        pyromaniac.Pyromaniac(),
    )
}

BUILDINGS: dict[str, Building] = {
    building.name: building
    for building in (
        farm.Farm(),
        bailiff.Bailiff(),
        school.School(),  # before the tavern, whose vote she may bar
        tavern.Tavern(),
        barber.Barber(),
        church.Church(),
        bakery.Bakery(),
        bonesetter.Bonesetter(),
        manor.Manor(),
    )
}

SIBLINGS = siblings_together(sister.Sister.name, brother.Brother.name)

# The calls, for each value of the `night_order` setting.
NIGHTS: dict[str, Sequence[Call]] = {
    "club": (
        thief.CALL,
        actor.CALL,
        cupid.CALL,
        cupid.LOVERS,
        judge.SIGN,
        wolf_hound.CALL,
        wild_child.CALL,
        wolf_father.SIGN,
        sister.CALL,
        brother.CALL,
        SIBLINGS,
        pyromaniac.CALL,
        defender.CALL,
        seer.CALL,
        fox.CALL,
        werewolf.CALL,
        little_girl.CALL,
        wolf_father.WITH_THE_PACK,
        bakery.CALL,
        white_wolf.CALL,
        big_bad_wolf.CALL,
        gypsy.CALL,
        witch.CALL,
        piper.CALL,
        piper.CHARMED,
        raven.CALL,
    ),
    "published": (
        thief.CALL,
        actor.CALL,
        cupid.CALL,
        seer.CALL,
        fox.CALL,
        cupid.LOVERS,
        judge.SIGN,
        sister.CALL,
        brother.CALL,
        SIBLINGS,
        wolf_hound.CALL,
        wild_child.CALL,
        bear_tamer.CALL,
        raven.CALL,
        pyromaniac.CALL,
        defender.CALL,
        werewolf.CALL,
        little_girl.CALL,
        bakery.CALL,
        white_wolf.CALL,
        wolf_father.CALL,
        big_bad_wolf.CALL,
        witch.CALL,
        gypsy.CALL,
        piper.CALL,
        piper.CHARMED,
    ),
}

# The outcomes that a card brings, judged in this order and ahead of "nobody", "wolves" and "village".
VICTORIES = {
    "angel": angel.Angel.name,
    "lovers": cupid.Cupid.name,
    "piper": piper.Piper.name,
    "sectarian": sectarian.Sectarian.name,
    "white_wolf": white_wolf.WhiteWolf.name,
}


@lru_cache(maxsize=256)
def rulebook(
    night_order: str, club_cards: tuple[ClubCard, ...] = (), only: frozenset[str] | None = None
) -> Rulebook:
    """The whole catalogue, or `only` the cards and buildings named: a smaller book plays faster."""
    names: Collection[str] = {*CARDS, *BUILDINGS} if only is None else only
    homemade = [club_card.Homemade(design) for design in club_cards]
    night = list(NIGHTS[night_order])
    for design, card in reversed(list(zip(club_cards, homemade, strict=True))):
        if design.called_after:
            night.insert(_place_after(night, design.called_after), card.call)
    cards = [card for card in CARDS.values() if card.name in names] + homemade
    in_book = {None, *(card.name for card in cards)}
    return Rulebook(
        cards,
        [building for building in BUILDINGS.values() if building.name in names],
        [call for call in night if call.card in in_book],
        [(outcome, CARDS[card]) for outcome, card in VICTORIES.items() if card in names],
        lambda order: rulebook(order, club_cards, only),
    )


def _place_after(night: Sequence[Call], name: str) -> int:
    """Just after that call and whatever happens during it; first, if this night has no such call."""
    at = next((at + 1 for at, call in enumerate(night) if call.name == name), 0)
    while at < len(night) and night[at].silent:
        at += 1
    return at
