"""From an answer as it is written to the engine's, in the light of the question that takes it."""

from collections.abc import Mapping

from meneur.engine.model.errors import Illegal, unknown
from meneur.engine.model.questions import Answer, Ballots, Choice, Pair, Question
from meneur.scenario.nodes import Entries, Items, Node, Scalar, is_null
from meneur.scenario.script import WrittenStep

# The one pair that is not written `{option: name}`, since its options are drawn by lot.
SEANCE = "gypsy"


class Interpreter:
    """Raises a `Refusal` for what could be no answer; whether an answer is legal is the engine's to say."""

    def __init__(self, ids: Mapping[str, int]) -> None:
        self._ids = ids

    def answer(self, question: Question, step: WrittenStep) -> Answer:
        node = step.answer
        if question.shape == "powers":
            if is_null(node, self._ids):
                raise Illegal("scenario.answer.power_passed")
            return Pair(step.kind, self._player(node))
        if question.shape == "players" and not is_null(node, self._ids):
            return [self._player(item) for item in (node.items if isinstance(node, Items) else [node])]
        if isinstance(node, Entries) and self._is_ballots(question, node):
            return Ballots(
                {self._player(voter): self._choice(question, cast) for voter, cast in node.entries}
            )
        return self._choice(question, node)

    def _is_ballots(self, question: Question, table: Entries) -> bool:
        if question.shape != "pair":
            return True
        return all(isinstance(value, Entries) or is_null(value, self._ids) for _, value in table.entries)

    def _choice(self, question: Question, node: Node) -> Choice | None:
        if is_null(node, question.options or self._ids):
            return None
        match question.shape, node:
            case "player", _:
                return self._player(node)
            case "option", Scalar(text=text):
                against = question.poll and node.value is False and text not in question.options
                return False if against else text
            case "yes_no", Scalar(value=bool(answer)):
                return answer
            case "yes_no", Scalar(text=name) if question.kind == "pardon" and name in self._ids:
                if self._ids[name] != question.about:
                    raise Illegal("error.answer.player", player=self._ids[name])
                return True
            case "pair", _ if question.kind == SEANCE:
                return self._seance(question, node)
            case "pair", Entries(entries=[(building, player)]):
                return Pair(building.text, self._player(player))
        raise Illegal(f"scenario.answer.{question.shape}")

    def _seance(self, question: Question, node: Node) -> Pair:
        fields = {key.text: value for key, value in node.entries} if isinstance(node, Entries) else {}
        rank = fields.get("question")
        number = rank.value if isinstance(rank, Scalar) else None
        offered = len(question.options)
        if fields.keys() != {"medium", "question"} or type(number) is not int or not 1 <= number <= offered:
            raise Illegal("scenario.answer.seance", most=offered)
        return Pair(question.options[number - 1], self._player(fields["medium"]))

    def _player(self, node: Node) -> int:
        if not isinstance(node, Scalar) or node.is_null(self._ids):
            raise Illegal("scenario.answer.player")
        if node.text not in self._ids:
            raise unknown("player", node.text, self._ids)
        return self._ids[node.text]
