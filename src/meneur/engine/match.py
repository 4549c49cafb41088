"""A game being played, with no memory of how it got there: one flow a village, and its open question."""

from collections.abc import Callable
from typing import Self

from meneur.engine.flow.convoy import convoy
from meneur.engine.flow.exiles import depends_on_others
from meneur.engine.flow.round import play_round
from meneur.engine.model.answers import checked
from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Answer, Corrected, Ended, Flow, Question, WentBack
from meneur.engine.model.setup import Setup
from meneur.engine.model.state import PLAYING, Village, World
from meneur.engine.table import check, lay_out

# Called between two rounds, when the world holds all that there is to know and no flow holds anything.
BetweenRounds = Callable[[World], None]


class Match:
    """Simulations play it directly. `Game` adds the log, undo and corrections."""

    def __init__(self, setup: Setup, *, narrated: bool = False) -> None:
        check(setup)
        self._start(lay_out(setup, narrated=narrated), None)

    @classmethod
    def resume(cls, world: World, between_rounds: BetweenRounds | None = None) -> Self:
        """Goes on from a world that is newly laid out, or between two rounds."""
        match = cls.__new__(cls)
        match._start(world, between_rounds)
        return match

    def _start(self, world: World, between_rounds: BetweenRounds | None) -> None:
        self.world = world
        self.questions: list[Question | None] = [None] * len(world.villages)
        self._flows: dict[int, Flow[None]] = {}
        self._between_rounds = between_rounds
        self._open_rounds()

    @property
    def over(self) -> bool:
        return not any(self.questions)

    @property
    def convoy_ready(self) -> bool:
        return not self.over and all(question.shape == "wait" for question in self.questions if question)

    def question(self, village: int) -> Question:
        question = self.questions[village]
        if question is None:
            raise Illegal("error.village_ended")
        return question

    def answer(self, village: int, answer: Answer) -> None:
        """Raises `Illegal`, and changes nothing, unless the rules allow this answer."""
        self._advance(self.world.villages[village], checked(self.question(village), answer))

    def skip(self, village: int) -> None:
        """Passes the open question, whether or not the rules allow it."""
        self._advance(self.world.villages[village], None)

    def ask_again(self, village: int) -> None:
        """The facts have changed under the open question."""
        self._advance(self.world.villages[village], None, Corrected())

    def go_back(self, village: int, place: int) -> None:
        """The night goes on from an earlier call. Nothing is taken back."""
        self._advance(self.world.villages[village], None, WentBack(place))

    def convoy(self) -> None:
        if not self.convoy_ready:
            raise Illegal("error.convoy_not_ready")
        convoy(self.world)
        if self._between_rounds:
            self._between_rounds(self.world)
        self._open_rounds()

    def stop(self) -> None:
        for village in self.world.villages:
            if village.outcome == PLAYING:
                village.outcome = "stopped"
                village.announce("ended", outcome=village.outcome)
        self.questions = [None] * len(self.questions)

    def _open_rounds(self) -> None:
        self.questions = [None] * len(self.questions)
        for village in self.world.villages:
            if village.outcome == PLAYING:
                self._flows[village.index] = play_round(village)
                self._advance(village, None)

    def _advance(self, village: Village, answer: Answer, upset: Exception | None = None) -> None:
        flow = self._flows[village.index]
        village.asked += 1
        try:
            self.questions[village.index] = flow.throw(upset) if upset else flow.send(answer)
        except Ended:
            self.questions[village.index] = None
            self._tell_the_others(village)
        except StopIteration:
            # Only a village that is alone in play comes to the end of a round without a convoy.
            if self._between_rounds:
                self._between_rounds(self.world)
            self._open_rounds()

    def _tell_the_others(self, ended: Village) -> None:
        for village in self.world.villages:
            if ended.index in village.others_in_play:
                village.others_in_play.remove(ended.index)
                question = self.questions[village.index]
                if question and depends_on_others(village, question):
                    self.ask_again(village.index)
