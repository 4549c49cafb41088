"""Every action at random through the door, and what must hold after each."""

from collections import Counter
from functools import cache
from random import Random

import msgspec
import pytest

from meneur import Correction, Refusal
from meneur.engine.views.public import own_part
from meneur.evening import Evening, facts
from meneur.evening.actions import gm, organiser, player, staff
from meneur.evening.actors import Gm, Player
from tests.support.actions import KINDS, random_action
from tests.support.door import ORGANISER
from tests.support.scenes import lobby, seated
from tests.support.staging import opened, state_of
from tests.support.tables import random_table

SEEDS, STEPS = range(10), 350
OFTEN = [gm.AnswerStep] * 7 + [gm.Correct] * 6 + [gm.EnterBallot, player.AnswerTask] * 5 + [gm.UndoStep]
OFTEN += [organiser.ChangeRules]
# Tokens never come back, and a console's last contact is the undo itself.
NEVER_THE_SAME = {"token", "rewind_token", "acted_at"}


def plain(view):
    def stripped(value):
        if isinstance(value, dict):
            kept = {key: stripped(each) for key, each in value.items() if key not in NEVER_THE_SAME}
            return kept | ({"step": None} if isinstance(kept.get("step"), str) and "cast" in kept else {})
        return [stripped(each) for each in value] if isinstance(value, list | tuple) else value

    return stripped(msgspec.to_builtins(view))


def every_view(evening):
    overview, screen = evening.overview(ORGANISER), evening.screen()
    seen = {"screen": screen, "overview": overview}
    seen |= {device.id: evening.phone(Player(device.id)) for device in overview.devices}
    if screen.options.gm:
        seen |= {
            village: evening.console(evening.gm(village)) for village in range(len(screen.village_names))
        }
    return seen


def assert_alike(one, other):
    assert one.keys() == other.keys()
    for viewer in one:
        if one[viewer] != other[viewer]:
            assert plain(one[viewer]) == plain(other[viewer]), viewer


def is_legal(question, voter, choice):
    own = own_part(question, voter)
    if own is None or question.shape != "player":
        return False
    return choice in own.nameable_by(voter) if own.poll else choice in own.players


class Fumbler:
    """Takes one random action after another, and counts what it has been able to check."""

    def __init__(self, seed):
        self.rng, self.now, self.checked = Random(seed), 1000.0, Counter()
        options = {"chat": True, "phone_days": True, "phone_nights": True, "physical_cards": seed == 1}
        options["gm"] = seed != 2
        setup = random_table(self.rng, 1 + seed % 3, most_seats=7)
        self.evening = opened(seated(setup, phones=True, **options) if seed else lobby)

    @property
    def game(self):
        return state_of(self.evening).game

    def step(self):
        evening, rng = self.evening, self.rng
        in_play = evening.screen().stage == "playing" and evening.screen().options.gm
        kind = rng.choice(OFTEN if in_play and rng.random() < 0.7 else KINDS)
        if evening.screen().stage == "recording":
            kind = rng.choice([gm.RecordCard] * 6 + [gm.ConfirmCards] * 2 + [gm.TakeCardBack])
        elif kind in (organiser.Deal, organiser.LayOut, organiser.Rehearse) and self.checked.total() < 60:
            return
        self.now += rng.choice([0, 1, 30])
        actor, action = random_action(kind, evening, rng)
        length, before = len(evening.facts()), every_view(evening) if in_play else None
        standing = self.game.standing if in_play else []
        steps = (
            [self.game.step_id(village) for village in range(len(self.game.setup.villages))]
            if in_play
            else []
        )
        try:
            evening.apply(actor, action, self.now)
        except Refusal:
            assert len(evening.facts()) == length
            return
        self.checked[kind.__name__] += 1
        if in_play and kind in (gm.Correct, gm.UndoStep):
            self.check_nothing_is_lost(actor.village, before, steps, standing)
        if in_play and isinstance(actor, Gm) and self.game.standing[: len(standing)] == standing:
            is_a_move = len(self.game.standing) > len(standing)
            if is_a_move and evening.console(actor).game.undo and rng.random() < 0.4:
                self.check_undo(actor, before)
        if kind is organiser.ChangeRules and in_play:
            for village in range(len(steps)):
                now, was = evening.console(evening.gm(village)), before[village]
                assert (now.game.token, now.cast, now.hands) == (was.game.token, was.cast, was.hands)
        if kind is organiser.StopGame and in_play:
            evening.apply(ORGANISER, organiser.RewindGame(evening.overview(ORGANISER).rewind_token), self.now)
            assert_alike(every_view(evening), before)

    def check_nothing_is_lost(self, own, before, steps, standing):
        state = state_of(self.evening)
        for village, step in enumerate(steps):
            question, now = self.game.question(village), self.evening.console(self.evening.gm(village))
            if step == self.game.step_id(village) and question:
                restored = state.ballots.open_box(state, village).restored
                for voter, choice in before[village].cast.items():
                    if is_legal(question, voter, choice) and voter not in state.devices.bots:
                        assert now.cast.get(voter) == choice or voter in restored
                        self.checked["ballots kept"] += 1
        stands = {move.entry for move in self.game.standing}
        for move in standing:
            if move.entry not in stands and own not in move.villages:
                assert not isinstance(move.command, Correction) or move.command.kind == "skip"
                assert move.asked in ("desert", "captain_exile", "council_exile", "ready")

    def check_undo(self, console, before):
        was_an_end = before[console.village].game.step and before[console.village].game.step.kind == "ending"
        self.evening.apply(console, gm.UndoStep(self.game.token(console.village)), self.now)
        if not (was_an_end and len(self.game.setup.villages) > 1):  # the others may be asked for exiles again
            assert_alike(every_view(self.evening), before)
            self.checked["undone"] += 1

    def check_restart(self):
        log = [facts.decode(facts.encode(fact)) for fact in self.evening.facts()]
        assert_alike(every_view(Evening("game", log, self.now)), every_view(self.evening))


@cache
def fumbled(seed):
    fumbler = Fumbler(seed)
    for number in range(STEPS):
        fumbler.step()
        if number % 70 == 69:
            fumbler.check_restart()
    return fumbler.checked


@pytest.mark.parametrize("seed", SEEDS)
def test_an_undo_gives_every_view_back_and_no_correction_loses_anything(seed, caplog):
    assert fumbled(seed).total() > 40
    assert not caplog.records, "the evening could not move on by itself"


def test_those_evenings_have_put_it_to_the_test():
    checked = sum(map(fumbled, SEEDS), Counter())
    assert min(checked["undone"], checked["ballots kept"], checked["ChangeRules"]) > 30
    at_the_table = [
        kind for kind in KINDS if kind.__module__ in (gm.__name__, player.__name__, staff.__name__)
    ]
    assert sum(kind.__name__ in checked for kind in at_the_table) > 0.8 * len(at_the_table)
    assert sum(kind.__name__ in checked for kind in KINDS) > 0.7 * len(KINDS)
