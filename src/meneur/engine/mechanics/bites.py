"""Bites, what protects from them, and the toll of a night."""

from meneur.engine.mechanics.circle import may_harm
from meneur.engine.mechanics.powers import has_power
from meneur.engine.model.state import Player, Village


def prey(village: Village, biters: list[Player]) -> list[Player]:
    """Whom these wolves may bite, if nobody were bitten yet."""
    if village.settings.wolves_may_bite_wolves:
        exposed = [player for player in village.living if not player.immune and biters != [player]]
    else:
        exposed = [player for player in village.living if not (player.wolf or player.immune)]
    return may_harm(village, biters[0], exposed) if len(biters) == 1 else exposed


def unbitten(village: Village, among: list[Player]) -> list[Player]:
    return [player for player in among if player.id not in village.tonight.bites]


def bitten(village: Village) -> list[Player]:
    bites = village.tonight.bites
    return [player for player in village.living if player.id in bites]


def set_pack_victim(village: Village, victim: Player | None) -> None:
    """Any earlier victim of the pack is unharmed."""
    tonight = village.tonight
    if tonight.victim is not None:
        tonight.bites.pop(tonight.victim, None)
    tonight.victim = victim.id if victim else None
    if victim:
        tonight.bites[victim.id] = "wolves"


def spare_lives(village: Village, player: Player) -> int:
    lives = village.power_of(player).lives(village)
    if lives == 1 or not has_power(village, player):
        return 0
    wounds: int = player.memory.get("wounds", 0)
    return max(0, lives - 1 - wounds)


def bite_lands(village: Village, player: Player) -> bool:
    tonight = village.tonight
    if player.id in tonight.healed:
        return False
    if player.id in tonight.shielded and village.card_of(player).can_be_shielded(village):
        return False
    saviours = village.world.book.saves_from_bite
    return not (saviours and any(rule.saves_from_bite(village, player) for rule in saviours))


def toll(village: Village) -> tuple[dict[int, str], list[Player]]:
    """Who would die if dawn came now, with the first cause that applies, and who would lose a spare life."""
    tonight = village.tonight
    deaths: dict[int, str] = {}
    wounded = []
    for victim, cause in tonight.bites.items():
        player = village.resident(victim)
        if player and bite_lands(village, player):
            if spare_lives(village, player):
                wounded.append(player)
            else:
                deaths[victim] = cause
    for victim, cause in tonight.doomed.items():
        if village.resident(victim):
            deaths.setdefault(victim, cause)
    for rule in village.world.book.dooms:
        for player, cause in rule.dooms(village):
            if tonight.spared.get(player.id) != cause:
                deaths.setdefault(player.id, cause)
    return deaths, wounded


def wound(village: Village, player: Player) -> None:
    player.memory["wounds"] = player.memory.get("wounds", 0) + 1
    village.note("wounded", player=player.id)
