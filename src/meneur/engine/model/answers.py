"""Whether an answer is legal. This runs before a flow resumes, so a refusal changes nothing."""

from collections.abc import Mapping
from operator import countOf

from meneur.engine.model.errors import Illegal
from meneur.engine.model.questions import Answer, Hands, Pair, Poll, Question, Votes


def checked(question: Question, answer: Answer) -> Answer:
    """The answer in its one normal form, in which a pass is None. Raises `Illegal`."""
    if type(answer) is int and question.shape == "player" and answer in question.players:
        return answer
    if question.shape == "wait":
        raise Illegal("error.answer.waiting")
    if isinstance(answer, Votes):
        return _checked_votes(question, answer)
    if _is_pass(question, answer):
        if not question.may_pass:
            raise Illegal("error.answer.no_pass")
        return None
    _check_choice(question, answer)
    return answer


def _is_pass(question: Question, answer: Answer) -> bool:
    if answer is False:
        return question.may_pass and _may_decline(question)
    return answer is None or (question.shape == "players" and answer in ([], ()))


def _may_decline(question: Question) -> bool:
    return question.shape == "yes_no" or (question.shape == "option" and question.may_pass)


def _check_choice(question: Question, choice: object) -> None:
    match question.shape, choice:
        case "yes_no", bool():
            pass
        case "player", _:
            _check_player(question, choice)
        case "players", list() | tuple() as several:
            for player in several:
                _check_player(question, player)
            if len(set(several)) < len(several):
                raise Illegal("error.answer.twice")
            if not question.least <= len(several) <= question.most:
                key = "error.answer.exactly" if question.least == question.most else "error.answer.at_most"
                raise Illegal(key, count=question.most)
        case "option", str(option):
            _check_option(question, option)
        case "pair", Pair(option, player):
            _check_option(question, option)
            _check_player(question, player)
            if question.pairs and choice not in question.pairs:
                raise Illegal("error.answer.player", player=player)
        case "powers", Pair(kind, player):
            power = next((power for power in question.powers if power.kind == kind), None)
            if power is None:
                raise Illegal("error.answer.no_power")
            _check_player(power, player)
        case _:
            raise Illegal(f"error.answer.shape.{question.shape}")


def _check_player(question: Question, player: object) -> None:
    if type(player) is not int:
        raise Illegal("error.answer.shape.player")
    if player not in question.players:
        raise Illegal("error.answer.player", player=player)


def _check_option(question: Question, option: str) -> None:
    if option not in question.options:
        raise Illegal("error.answer.option", word=option[:80], allowed=", ".join(question.options))


def check_ballots(question: Question, ballots: Mapping[int, object]) -> None:
    """Raises `Illegal` unless each of these voters may cast his ballot."""
    names_a_player = question.shape == "player"
    for voter, choice in ballots.items():
        if voter not in question.deciders:
            raise Illegal("error.answer.voter", player=voter)
        if names_a_player and type(choice) is int and choice in question.players:
            if choice in question.barred_to(voter):
                raise Illegal("error.answer.ballot", player=voter, target=choice)
        elif not (choice is None or (choice is False and _may_decline(question))):
            _check_choice(question, choice)


def _checked_votes(question: Question, votes: Votes) -> Answer:
    poll = question.poll
    if poll is None:
        raise Illegal("error.answer.no_ballots")
    if isinstance(votes, Hands):
        _check_hands(question, poll, votes)
        cast = any(votes.totals.values())
    else:
        check_ballots(question, votes.votes)
        cast = countOf(votes.votes.values(), None) < len(votes.votes)
    if cast or poll.head_start or question.shape == "yes_no":
        return votes
    if not question.may_pass:
        raise Illegal("error.answer.no_vote")
    return None


def _check_hands(question: Question, poll: Poll, hands: Hands) -> None:
    if question.shape != "player":
        raise Illegal("error.answer.no_ballots")
    for player, total in hands.totals.items():
        _check_player(question, player)
        if total and player in poll.shielded:
            raise Illegal("error.answer.player", player=player)
    totals = hands.totals.values()
    if min(totals, default=0) < 0 or sum(totals) > len(question.deciders):
        raise Illegal("error.answer.hands", count=len(question.deciders))
    if hands.captain is not None:
        if poll.captain is None or not hands.totals.get(hands.captain):
            raise Illegal("error.answer.captain_hand")
        check_ballots(question, {poll.captain: hands.captain})
