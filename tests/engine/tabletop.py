"""Tiny games, written and played by name.

A village is a line such as "Ana werewolf, Ben seer @farm *, Cloé, @church". Each seat has a name, then any
of a card (a villager by default), an @building and a * for the captain. A building alone stands empty.

Answers are given by the kind of their question. One that has none is passed, and the test fails if it may
not be, or if an answer is left over.
"""

import json
from collections import deque

from meneur import Ballots, Convoy, Correction, Game, Hands, Pair, Reply, Seat, Setup, VillageSetup
from meneur.engine.log import entry_from_plain, entry_to_plain

NAMES = {1: ["Amont"], 2: ["Amont", "Aval"], 3: ["Amont", "Bourg", "Aval"]}


class InTurn:
    """Answers to several questions of one kind."""

    def __init__(self, *answers):
        self.answers = answers


def village(line, **options):
    """A game of one village, which elects no captain unless it starts with one or is told to."""
    return villages(line, **{"captain": "day_1" if "*" in line else "none", **options})[0]


def villages(*lines, rules="classic", seed=0, club_cards=(), spare=(), stage=(), group=(), **settings):
    """One `Room` a line. The spare cards, the stage and the group are the first village's."""
    extras = [(spare, stage, group), (), ()]
    tables = [
        VillageSetup(name, *_seats(line), *extra)
        for name, line, extra in zip(NAMES[len(lines)], lines, extras, strict=False)
    ]
    game = Game(Setup(tables, rules, settings, seed, club_cards))
    rooms = [Room(game, index) for index in range(len(lines))]
    for room, line in zip(rooms, lines, strict=True):
        for seat in line.split(","):
            if "*" in seat:
                room.correct("captain", seat.split()[0])
    return rooms


def _seats(line):
    seats, empty = [], []
    for name, *words in map(str.split, line.split(",")):
        if name.startswith("@"):
            empty.append(name[1:])
            continue
        card = next((word for word in words if word[0] not in "@*"), "villager")
        seats.append(Seat(name, card, next((word[1:] for word in words if word[0] == "@"), None)))
    return seats, empty


def convoy(room):
    room.game.apply(Convoy())


def through_json(log):
    return [entry_from_plain(json.loads(json.dumps(entry_to_plain(entry)))) for entry in log]


class Room:
    """One village of a game, as its GM sees it."""

    def __init__(self, game, index=0):
        self.game = game
        self.index = index
        self.asked = []  # the kinds of the questions met by the last `night`, `day` or `until`
        self.calls = []  # and its calls

    def night(self, **answers):
        """Plays on to the next morning."""
        return self._play({"morning"}, answers)

    def day(self, **answers):
        """Plays on to the next nightfall, or to the wait for the convoy."""
        return self._play({"nightfall", "convoy"}, answers)

    def until(self, kind, **answers):
        """Plays on to the next question of this kind, and leaves it open."""
        self._play({kind}, answers)
        assert self.step == kind
        return self

    def answer(self, answer=None):
        self.game.answer(self.index, self.by_id(answer))
        return self

    def correct(self, kind, player=None, option=None, *, after=None, text=None):
        token = self.game.token(self.index)
        self.game.apply(Correction(self.index, token, kind, self.id(player), self.id(after), option, text))
        return self

    def undo(self):
        self.game.undo(self.index)
        return self

    def _play(self, stops, answers):
        left = {
            kind: deque(given.answers if isinstance(given, InTurn) else [given])
            for kind, given in answers.items()
        }
        self.asked, heard = [], len(self.view.journal)
        moved = False
        while (question := self.question) and not (moved and question.kind in stops and self._has_begun()):
            assert question.shape != "wait", "The village waits for the convoy"
            if question.shape != "cue":
                self.asked.append(question.kind)
            self._reply(question, left)
            moved = True
        assert not any(left.values()), f"Never asked: {[kind for kind in left if left[kind]]}"
        self.calls = [event.data["call"] for event in self.view.journal[heard:] if event.kind == "called"]
        return self

    def _has_begun(self):
        return self.step != "nightfall" or self.public.hour != "eve"

    def _reply(self, question, left):
        from_powers = (kind for kind in left if left[kind] and kind in [p.kind for p in question.powers])
        if power := next(from_powers, None):
            answer = (power, left[power].popleft())
        elif question.shape != "cue" and left.get(question.kind):
            answer = left[question.kind].popleft()
        else:
            assert question.may_pass, f"{question.kind} needs an answer"
            answer = None
        self.game.apply(Reply(self.index, self.game.token(self.index), self.by_id(answer)))

    def by_id(self, answer):
        """A list names players, a dict holds ballots, a tuple is an option (or its place) and a player."""
        match answer:
            case list():
                return [self.id(name) for name in answer]
            case dict():
                return Ballots({self.id(voter): self.by_id(choice) for voter, choice in answer.items()})
            case Hands(totals, captain):
                return Hands({self.id(name): total for name, total in totals.items()}, self.id(captain))
            case (option, name):
                return Pair(self.question.options[option] if type(option) is int else option, self.id(name))
            case str() if self.question.shape == "player":
                return self.id(answer)
        return answer

    def id(self, name):
        return name and {name: player for player, name in self.game.public_view().names.items()}[name]

    def names(self, players):
        return [self.game.public_view().names[player] for player in players]

    @property
    def view(self):
        return self.game.gm_view(self.index)

    @property
    def public(self):
        return self.game.public_view().villages[self.index]

    @property
    def question(self):
        return self.game.question(self.index)

    @property
    def step(self):
        return self.question and self.question.kind

    @property
    def choices(self):
        return self.names(self.question.players)

    @property
    def deciders(self):
        return self.names(self.question.deciders)

    @property
    def powers(self):
        """During the debate, the targets of each power on offer."""
        return {power.kind: self.names(power.players) for power in self.question.powers}

    @property
    def living(self):
        return [seat.name for seat in self.public.seats if seat.alive]

    @property
    def dead(self):
        return {seat.name: self.secrets(seat.name).cause for seat in self.public.seats if not seat.alive}

    @property
    def wolves(self):
        return [name for name in self.living if self.secrets(name).wolf]

    @property
    def charmed(self):
        return [name for name in self.living if self.secrets(name).charmed_by]

    @property
    def buildings(self):
        return {seat.name: seat.building for seat in self.public.seats if seat.building}

    @property
    def captain(self):
        return self.game.public_view().names.get(self.public.captain)

    @property
    def potions(self):
        return list(self.view.potions)

    @property
    def outcome(self):
        return self.public.outcome

    @property
    def winners(self):
        return self.names(self.public.winners)

    def seat(self, name):
        return next(seat for seat in self.public.seats if seat.name == name)

    def secrets(self, name):
        return self.view.secrets[self.id(name)]

    def seen_by(self, name):
        return self.game.player_view(self.id(name))

    def told(self, name, kind):
        """What this player has been told in private, by events of this kind."""
        return self._facts(self.seen_by(name).known, kind)

    def announced(self, kind):
        return self._facts(self.public.chronicle, kind)

    def _facts(self, events, kind):
        def named(key, value):
            if key in ("player", "target"):
                return self.names([value])[0]
            return self.names(value) if key == "players" else value

        return [{key: named(key, value) for key, value in e.data.items()} for e in events if e.kind == kind]
