"""How a bot answers each kind of question. Where a group decides, the answer is his own ballot."""

from collections.abc import Callable

from meneur.bots.mind import Mind
from meneur.bots.tactics import day, night, offices, pack
from meneur.engine.model.questions import Answer, Question

Tactic = Callable[[Mind, Question], Answer]

TACTICS: dict[str, Tactic] = {
    "thief": night.take_best_card,
    "actor": night.take_best_card,
    "cupid": night.bind,
    "wolf_hound": night.choose_side,
    "wild_child": night.choose_model,
    "pyromaniac": night.set_fire,
    "defender": night.shield,
    "seer": night.look,
    "fox": night.sniff,
    "gypsy": night.hold_seance,
    "heal": night.heal,
    "poison": night.poison,
    "piper": night.charm,
    "raven": night.mark,
    "club_card": night.leave_it,
    "wolves": pack.hunt,
    "infect": pack.infect,
    "white_wolf": pack.betray,
    "big_bad_wolf": pack.hunt,
    "hanging": day.vote,
    "runoff": day.vote,
    "tie": day.vote,
    "tavern": day.vote_first,
    "school": day.bar_voters,
    "scapegoat": day.bar_voters,
    "hunter": day.be_rid_of,
    "servant": day.take_over,
    "judge": day.hang_again,
    "pardon": day.pardon,
    "barber": day.shave,
    "church": night.look,
    "bonesetter": day.mend,
    "election": offices.elect,
    "bailiff": offices.elect,
    "successor": offices.elect,
    "house": offices.house,
    "evict": offices.evict,
    "consent": offices.consent,
    "revolt": offices.revolt,
    "desert": offices.desert,
    "captain_exile": offices.exile,
    "council_exile": offices.exile,
}
