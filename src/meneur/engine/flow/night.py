"""The night's calls, and the dawn that ends it."""

from meneur.engine.flow.steps import pause, run, take_stock
from meneur.engine.mechanics.amendments import bring_into_force
from meneur.engine.mechanics.asking import cue, hold, ids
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


def _take_turns(village: Village, call: Call, awake: list[Player]) -> Flow[None]:
    if call.together:
        call.together(village, awake)
    for player, turn in _turns_of(call, awake):
        yield from turn(village, player)


def _turns_of(call: Call, awake: list[Player]) -> list[tuple[Player, Turn]]:
    return [(player, turn) for player in (awake[:1] if call.as_one else awake) for turn in call.turns]


def _narrate_calls(village: Village) -> Flow[None]:
    """The same calls with their words, and the empty ones too."""
    calls = village.world.book.night
    village.calls_tonight = tuple(call.name for call in calls if _is_spoken(village, call))
    first = 0
    while True:
        try:
            for village.tonight.place in range(first, len(calls)):
                yield from _narrate_call(village, calls[village.tonight.place])
            village.tonight.place = len(calls)
            _call(village, None)
            yield from hold(cue("recap"))
            return
        except WentBack as back:
            first, village.call, village.tonight.missed = back.place, None, {}
            village.note("went_back", call=calls[first].name)


def _narrate_call(village: Village, call: Call) -> Flow[None]:
    if call.due and not call.due(village):
        return
    awake = wakers(village, call)
    if call.silent:
        if awake:
            yield from _OpenCall(village, call).lead(awake)
    elif _is_spoken(village, call) or (awake and call.turns):
        _call(village, call.name)
        yield from _OpenCall(village, call).lead(awake)


class _OpenCall:
    """One call with a GM, in the course of which a correction may change who wakes."""

    def __init__(self, village: Village, call: Call) -> None:
        self._village, self._call = village, call
        self._turns: list[tuple[Player, Turn]] = []  # those still to be taken
        self._woken = village.tonight.woken[call.name] = list[int]()
        village.tonight.cast_changed = False

    def lead(self, awake: list[Player]) -> Flow[None]:
        village, tonight = self._village, self._village.tonight
        self._wake(awake)
        owes_a_stop = not self._call.silent
        while self._turns or owes_a_stop:
            asked = village.asked
            try:
                yield from self._next_turn()
                owes_a_stop &= village.asked == asked
            except Corrected:
                # The new holder may come with the next correction, so the call must not close on this one.
                owes_a_stop = tonight.cast_changed or not self._turns
                if self._turns and not (tonight.cast_changed or self._still_wakes(self._turns[0][0])):
                    del self._turns[0]
            if tonight.cast_changed:
                tonight.cast_changed = False
                self._recast()

    def _next_turn(self) -> Flow[None]:
        if not self._turns:
            yield cue("call")
            return
        player, turn = self._turns[0]
        if self._call.as_one or self._village.resident(player.id):
            yield from turn(self._village, player)
        del self._turns[0]

    def _still_wakes(self, player: Player) -> bool:
        awake = wakers(self._village, self._call)
        return bool(awake) if self._call.as_one else player in awake

    def _recast(self) -> None:
        """Whoever no longer wakes loses what is left of his turn, and whoever now does has a whole one."""
        gone = {player.id for player, _ in self._turns if not self._still_wakes(player)}
        self._turns = [(player, turn) for player, turn in self._turns if player.id not in gone]
        self._woken[:] = [player for player in self._woken if player not in gone]
        self._wake(wakers(self._village, self._call))

    def _wake(self, awake: list[Player]) -> None:
        call, newly = self._call, [player for player in awake if player.id not in self._woken]
        if not newly:
            return
        self._woken += ids(newly)
        if call.together:
            call.together(self._village, awake)
        if not (call.as_one and self._turns):
            self._turns += _turns_of(call, newly)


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
