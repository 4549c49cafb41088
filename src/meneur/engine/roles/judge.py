"""Once a game, by a sign agreed on the first night, the judge has a second hanging follow at once."""

from meneur.engine.mechanics.asking import offer
from meneur.engine.mechanics.calls import could_be_new, cover_for
from meneur.engine.mechanics.powers import unspent
from meneur.engine.model.hooks import Call, Card
from meneur.engine.model.questions import Flow
from meneur.engine.model.state import Village


class Judge(Card):
    name = "judge"

    def calls_another_hanging(self, village: Village) -> Flow[bool]:
        judges = unspent(village, self.name)
        for judge in judges:
            if (yield from offer("judge", judge, secret=True)):
                judge.memory["signs"] = judge.memory.get("signs", 0) + 1
                judge.memory["spent"] = judge.memory["signs"] >= village.settings.judge_votes
                village.tell(judge, "judge_signed", player=judge.id)
                return True
        if not judges:
            yield from cover_for(village, self.name, "judge")
        return False


SIGN = Call("judge_sign", Judge.name, due=lambda village: could_be_new(village, Judge.name))
