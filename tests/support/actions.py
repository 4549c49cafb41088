"""Every kind of action, filled in at random from its fields, so that a new one is tried unasked."""

import inspect
import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from importlib import import_module
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from meneur import Hands, VillageSetup
from meneur.bots import random_answer, random_ballot
from meneur.evening import actions
from meneur.evening.actions import deck, gm, organiser, player, setup
from meneur.evening.actions.action import Action, Once
from meneur.evening.actors import Clock, Gm, Organiser, Player, Visitor
from meneur.setup import plan
from tests.support.staging import state_of
from tests.support.tables import random_amendment, random_correction, random_table, random_vote

KINDS = sorted(
    {
        kind
        for module in pkgutil.iter_modules(actions.__path__)
        for kind in vars(import_module(f"{actions.__name__}.{module.name}")).values()
        if inspect.isclass(kind) and issubclass(kind, Action) and not inspect.isabstract(kind)
    }
    - {Once},
    key=lambda kind: kind.__name__,
)


def random_action(kind, evening, rng):
    """An actor who may take this kind of action, and one that stands a chance of being taken."""
    state = state_of(evening)
    village = rng.randrange(max(1, len(state.village_names)))
    phones = [phone.id for phone in state.devices.phones.values() if phone.state != "revoked"] or ["none"]
    actors = {
        Gm: evening.gm(village),
        Organiser: Organiser(state.opened.owner),
        Visitor: evening.visitor(),
        Player: Player(rng.choice(phones)),
        Clock: Clock(),
    }
    actor = actors[rng.choice(kind.takers)]
    names = [*state.draft.names[:6], "Zoé"]
    likely = {
        "token": lambda: _token(kind, state, village),
        "player": lambda: rng.randrange(len(state.names) + 1),
        "holder": lambda: rng.randrange(len(state.names) + 1),
        "phone": lambda: rng.choice(phones),
        "village": lambda: village,
        "card": lambda: rng.choice(["fox", "seer", "club_1"]),
        "at": lambda: state.now + 3600,
        "building": lambda: "farm",
        "channel": lambda: rng.choice(["village", "dead", "pack"]),
        "rules": lambda: "classic",
        "deck": lambda: "simple",
        "settings": lambda: {"elder_lives": rng.randint(1, 3)},
        "changes": lambda: {"debate_seconds": rng.choice([60, 120])},
        "offers": lambda: rng.choice([None, []]),
        **dict.fromkeys(("plan", "usual"), lambda: state.draft.plan or plan(8)),
        "cards": lambda: [each.cards for each in (state.draft.plan or plan(8)).villages],
        **dict.fromkeys(("name", "old", "one", "other"), lambda: rng.choice(names)),
    }
    made = state.started and _in_play(kind, evening, actor, rng)
    return actor, made or _before_play(kind, rng) or _filled(kind, likely, rng)


def _token(kind, state, village):
    if kind is organiser.RewindGame:
        return (state.started and state.game.rewind_token) or ""
    if state.stage == "recording":
        held = state.cards.held.get(village)
        return str(held.edits if held else 0)
    return state.game.token(village) if state.started else ""


def _before_play(kind, rng):
    if kind is setup.Redraft:
        return setup.Redraft(setup.Wishes([f"P{number}" for number in range(rng.randint(6, 12))]))
    if kind is deck.UseSuggestion:
        return deck.UseSuggestion("base_box")
    if kind is organiser.LayOut:
        return organiser.LayOut(random_table(rng, 1).villages, setup.Wishes())
    return None


def _in_play(kind, evening, actor, rng):
    game = state_of(evening).game
    if kind is organiser.ChangeRules:
        return kind(random_amendment(game, rng).settings)
    if kind is gm.Correct:
        while (correction := random_correction(game, rng)).village != getattr(actor, "village", None):
            pass
        return gm.Correct(**{f.name: getattr(correction, f.name) for f in fields(correction)[1:]})
    if kind is player.AnswerTask and actor.phone != "none" and (task := (seen := evening.phone(actor)).task):
        return kind(task.token, _ballot(task.question, seen.me.id, rng))
    if kind is player.TellBots and actor.phone != "none" and (claims := evening.phone(actor).statements):
        claim = rng.choice(claims)
        return kind(claim.kind, claim.target, claim.card)
    question = isinstance(actor, Gm) and game.question(actor.village)
    if not question or question.shape == "wait":
        return None
    token = game.token(actor.village)
    if kind is gm.AnswerStep:
        return kind(token, random_vote(question, rng), rng.choice([None, []]))
    if kind is gm.EnterBallot and question.deciders:
        return kind(token, voter := rng.choice(question.deciders), _ballot(question, voter, rng))
    if kind is gm.CountHands and question.players:
        return kind(token, Hands({rng.choice(question.players): 1}))
    return None


def _ballot(question, voter, rng):
    return random_ballot(question, voter, rng) if question.poll else random_answer(question, rng)


def _filled(kind, likely, rng):
    hints = get_type_hints(kind)
    return kind(**{field.name: _value(hints[field.name], field.name, likely, rng) for field in fields(kind)})


def _value(hint, name, likely, rng):
    origin, arguments = get_origin(hint), get_args(hint)
    if name in likely and not (is_dataclass(hint) and name == "card"):
        return likely[name]()
    if origin in (Union, UnionType):
        return _value(rng.choice(arguments), name, likely, rng)
    if origin is Literal:
        return rng.choice(arguments)
    if origin in (Sequence, tuple, list):
        values = (_value(arguments[0], "", likely, rng) for _ in range(rng.randrange(3)))
        return () if arguments[0] is VillageSetup else tuple(values)
    if origin in (Mapping, dict):
        return {}
    if is_dataclass(hint):
        return _filled(hint, likely, rng)
    simple = {NoneType: None, bool: rng.random() < 0.7, int: rng.randrange(9), float: 1.0}
    return simple.get(hint, f"N{rng.randrange(100)}")
