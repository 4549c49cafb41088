"""The night's calls, and the dawn that ends it."""

from meneur.engine.flow.steps import pause, run, take_stock
from meneur.engine.mechanics.asking import cue, hold
from meneur.engine.mechanics.bites import toll, wound
from meneur.engine.mechanics.calls import could_act_here
from meneur.engine.mechanics.deaths import kill
from meneur.engine.mechanics.powers import holders, let_curse_fall, lift_night_curse
from meneur.engine.model.hooks import Call, Turn
from meneur.engine.model.questions import Corrected, Flow
from meneur.engine.model.state import Player, Today, Tonight, Village


def night(village: Village) -> Flow[None]:
    _fall(village)
    if village.world.narrated:
        yield from _narrate_calls(village)
    else:
        for call in village.world.book.night:
            awake = wakers(village, call) if call.due is None or call.due(village) else None
            if awake and (call.turns or _is_spoken(village, call)):
                yield from _take_turns(village, call, awake)
    village.card_changed_hands = village.tonight.card_changed_hands
    yield from _dawn(village)


def _fall(village: Village) -> None:
    village.day += 1
    village.hour = "night"
    village.today = Today(barred=village.barred_tomorrow)
    village.tonight = Tonight()
    village.barred_tomorrow = ()
    village.announce("night_fell")
    if village.curse_due:
        let_curse_fall(village, "night")
    for rule in village.world.book.at_nightfall:
        rule.at_nightfall(village)


def wakers(village: Village, call: Call) -> list[Player]:
    if call.wakes:
        return call.wakes(village)
    return holders(village, call.card) if call.card else []


def _take_turns(village: Village, call: Call, awake: list[Player]) -> Flow[None]:
    if call.together:
        call.together(village, awake)
    for player in awake[:1] if call.as_one else awake:
        for turn in call.turns:
            if not village.resident(player.id):
                break  # a correction has taken him away since the call began
            try:
                yield from turn(village, player)
            except Corrected:
                yield from _take_turn_again(village, call, turn, player)


def _take_turn_again(village: Village, call: Call, turn: Turn, player: Player) -> Flow[None]:
    """With fresh choices, if he is still there to take it."""
    while (awake := wakers(village, call)) and (call.as_one or player in awake):
        try:
            yield from turn(village, awake[0] if call.as_one else player)
            return
        except Corrected:
            continue


def _narrate_calls(village: Village) -> Flow[None]:
    """The same calls with their words, and the empty ones too."""
    book = village.world.book
    village.calls_tonight = tuple(call.name for call in book.night if _is_spoken(village, call))
    for call in book.night:
        if call.due and not call.due(village):
            continue
        awake = wakers(village, call)
        if call.silent:
            yield from _take_turns(village, call, awake)
        elif _is_spoken(village, call) or (awake and call.turns):
            _call(village, call.name)
            asked = village.asked
            if awake:
                yield from _take_turns(village, call, awake)
            if village.asked == asked:
                yield from hold(cue("call"))
    _call(village, None)
    yield from hold(cue("recap"))


def _is_spoken(village: Village, call: Call) -> bool:
    if call.silent or (call.due and not call.due(village)):
        return False
    if not village.settings.call_absent_cards:
        return bool(wakers(village, call))
    return call.card is None or could_act_here(village, call.card)


def _call(village: Village, name: str | None) -> None:
    if village.call:
        village.note("dismissed", call=village.call)
    village.call = name
    if name:
        village.note("called", call=name)


def _dawn(village: Village) -> Flow[None]:
    book = village.world.book
    deaths, wounded = toll(village)
    village.hour = "dawn"
    village.announce("dawned", count=len(deaths))
    for rule in book.at_dawn:
        rule.at_dawn(village)
    for player in wounded:
        wound(village, player)
    kill(village, deaths, cause_is_secret=True)
    yield from run(village, take_stock, take_stock)
    for rule in book.at_daybreak:
        rule.at_daybreak(village)
    lift_night_curse(village)
    if village.world.narrated:
        yield from pause(village, "morning", take_stock)
