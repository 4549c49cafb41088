"""The night's calls, and the dawn that ends it."""

from meneur.engine.flow.steps import pause, run, take_stock
from meneur.engine.mechanics.amendments import bring_into_force
from meneur.engine.mechanics.asking import cue, hold
from meneur.engine.mechanics.bites import toll, wound
from meneur.engine.mechanics.calls import could_act_here
from meneur.engine.mechanics.deaths import kill
from meneur.engine.mechanics.powers import (
    has_power,
    holders,
    is_known_to_be_cursed,
    let_curse_fall,
    lift_night_curse,
)
from meneur.engine.model.hooks import Call, Turn
from meneur.engine.model.questions import Corrected, Flow, WentBack
from meneur.engine.model.state import Player, Today, Tonight, Village

_Turns = list[tuple[Player, Turn]]  # those still to be taken at a call


def night(village: Village) -> Flow[None]:
    """With a GM, the calls have their words, the empty ones are made too, and he may go back to one."""
    _fall(village)
    calls, tonight, narrated = village.world.book.night, village.tonight, village.world.narrated
    if narrated:
        village.calls_tonight = tuple(call.name for call in calls if _is_spoken(village, call))
    first = 0
    while True:
        try:
            for tonight.place, call in enumerate(calls[first:], first):
                if call.due and not call.due(village):
                    continue
                awake = wakers(village, call)
                if (awake and call.turns) or ((awake or narrated) and _is_spoken(village, call)):
                    yield from _lead(village, call, awake)
            tonight.place = len(calls)
            if narrated:
                _call(village, None)
                yield from hold(cue("recap"))
            break
        except WentBack as back:
            first, village.call, tonight.missed = back.place, None, {}
            village.note("went_back", call=calls[first].name)
    village.card_changed_hands = tonight.card_changed_hands
    yield from _dawn(village)


def _fall(village: Village) -> None:
    if not village.awaits_convoy:
        bring_into_force(village.world)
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


def _lead(village: Village, call: Call, awake: list[Player]) -> Flow[None]:
    """One call, in the course of which a correction may change who wakes."""
    tonight = village.tonight
    owes_a_stop = village.world.narrated and not call.silent
    if owes_a_stop:
        _call(village, call.name)
    tonight.woken[call.name], tonight.cast_changed = [], False
    turns: _Turns = []
    _wake(village, call, awake, turns)
    while turns or owes_a_stop:
        asked = village.asked
        try:
            if turns:
                player, turn = turns[0]
                if call.as_one or village.resident(player.id):
                    yield from turn(village, player)
                del turns[0]
            else:
                yield cue("call")
            owes_a_stop = owes_a_stop and village.asked == asked
        except Corrected:
            # The new holder may come with the next correction, so the call must not close on this one.
            owes_a_stop = tonight.cast_changed or not turns
            if turns and not (tonight.cast_changed or _still_wakes(village, call, turns[0][0])):
                del turns[0]
        if tonight.cast_changed:
            tonight.cast_changed = False
            _recast(village, call, turns)


def _wake(village: Village, call: Call, awake: list[Player], turns: _Turns) -> None:
    """Those of `awake` who had not yet woken at this call get their turns."""
    woken, is_news = village.tonight.woken[call.name], False
    for player in awake:
        if player.id not in woken:
            woken.append(player.id)
            is_news = True
            if not (call.as_one and turns):
                for turn in call.turns:
                    turns.append((player, turn))
    if is_news and call.together:
        call.together(village, awake)


def _still_wakes(village: Village, call: Call, player: Player) -> bool:
    awake = wakers(village, call)
    return bool(awake) if call.as_one else player in awake


def _recast(village: Village, call: Call, turns: _Turns) -> None:
    """Whoever no longer wakes loses what is left of his turn, and whoever now does has a whole one."""
    gone = {player.id for player, _ in turns if not _still_wakes(village, call, player)}
    turns[:] = [(player, turn) for player, turn in turns if player.id not in gone]
    woken = village.tonight.woken[call.name]
    woken[:] = [player for player in woken if player not in gone]
    _wake(village, call, wakers(village, call), turns)


def missed_call(village: Village, holder: Player) -> Call | None:
    """The first of tonight's calls that is over, and at which this card's new holder should have woken."""
    spoken = None
    for call in village.world.book.night[: village.tonight.place] if holder.alive else ():
        spoken = spoken if call.silent else call
        if call.card not in (None, holder.power) or (call.due and not call.due(village)):
            continue
        acts = call.card and call.turns and has_power(village, holder)
        if (acts or holder in wakers(village, call)) and holder.id not in village.tonight.woken.get(
            call.name, ()
        ):
            return spoken
    return None


def _is_spoken(village: Village, call: Call) -> bool:
    if call.silent or (call.due and not call.due(village)):
        return False
    if not village.settings.call_absent_cards:
        return bool(wakers(village, call))
    if call.card is None:
        return True
    return could_act_here(village, call.card) and (
        call.defies_curse or not is_known_to_be_cursed(village, call.card)
    )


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
