"""The words of one game: its players, cards, events, questions and refusals."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from meneur.engine.model.errors import Refusal
from meneur.engine.model.events import Event
from meneur.engine.model.hooks import Note
from meneur.engine.model.questions import Answer, Ballots, Hands, Pair, Question, SecretBallots
from meneur.engine.model.settings import ALLOWED, PRESETS, Settings, Value
from meneur.engine.model.setup import ClubCard
from meneur.engine.views import GmView, PlayerView, PublicView, Reveal, Undoable
from meneur.text.clauses import fitted
from meneur.text.words import Wording

Data = Mapping[str, Any]


class Narrator:
    """Turns the engine's ids into sentences. It names no card: each one's words are in its own file.

    An event or a note may have variants, named after its `option`, `cause` or `outcome`, or `yes` (its
    answer), `none` (nobody, or a count of 0) or `untargeted`. Under any of them, `you` is what its subject
    reads, `hint` what the GM must know of it now, `gesture` and `before_<call>` what he must do
    (gestures.py), `together` one sentence for several in a row, and `show` the few words to show full-screen.

    A line that comes back every night may have other colourings, `.2`, `.3` and so on, which take turns by
    the number of the night alone: nothing secret can be read from them.
    """

    def __init__(
        self,
        wording: Wording,
        names: Mapping[int, str],
        villages: Sequence[str],
        rules: str,
        club_cards: Iterable[ClubCard] = (),
        settings: Settings | None = None,
        *,
        has_buildings: bool = False,
    ) -> None:
        """`settings` are those in force, if they are not the preset's: the rules are worded to fit."""
        self.wording = Wording(wording.language, rules)
        self.captain = self.wording.captain
        self.names = names
        self.villages = villages
        self.rules = rules
        self.club_cards = {card.id: card for card in club_cards}
        self.settings = settings or PRESETS[rules]
        self.has_buildings = has_buildings

    @classmethod
    def of(cls, wording: Wording, view: PublicView | PlayerView | GmView | Reveal) -> Self:
        public = view if isinstance(view, PublicView) else view.public
        villages = [village.name for village in public.villages]
        built = any(village.has_buildings for village in public.villages)
        return cls(
            wording,
            public.names,
            villages,
            public.rules,
            public.club_cards,
            public.settings,
            has_buildings=built,
        )

    def under(self, settings: Settings, *, has_buildings: bool) -> "Narrator":
        """The same names, at a table with these rules."""
        cards = self.club_cards.values()
        return Narrator(
            self.wording, self.names, self.villages, self.rules, cards, settings, has_buildings=has_buildings
        )

    def player(self, player: int) -> str:
        # A refusal may be about an id that is nobody's.
        return self.names.get(player, f"#{player}")

    def players(self, players: Iterable[int]) -> str:
        return self.wording.join(map(self.player, players)) or self.wording("word.nobody")

    def card(self, card: str, part: str = "name") -> str:
        """Its `name`, `phrase` (the name with its article), `summary`, `rule` or `source`."""
        own = self.club_cards.get(card)
        if own is None:
            return self.fitted(f"card.{card}", part)
        if part not in ("summary", "rule"):
            return "club" if part == "source" else own.name
        return f"{self.fitted('club_card', part)} {own.text}".strip() if own.side == "wolves" else own.text

    def card_rule(self, card: str) -> str:
        return self.card(card, "rule")

    def building(self, building: str, part: str = "name") -> str:
        """Its `name`, `phrase` (the name with its article), `holder`, `rule` or `source`."""
        return self.fitted(f"building.{building}", part)

    def fitted(self, piece: str, part: str) -> str:
        """The text `<piece>.<part>`, with the clauses that hold at this table."""
        return fitted(self.wording, piece, part, self._table)

    @cached_property
    def _table(self) -> dict[str, object]:
        settings = {name: getattr(self.settings, name) for name in ALLOWED}
        return {**settings, "villages": len(self.villages) > 1, "buildings": self.has_buildings}

    def side(self, goal: str) -> str:
        return self.wording(f"side.{goal}")

    def outcome(self, outcome: str, on_points: bool = False) -> str:
        said = self.wording(f"outcome.{outcome}")
        return self.wording("closing.on_points", outcome=said) if on_points else said

    def cause(self, cause: str) -> str:
        """A phrase for the middle of a sentence, such as "the pack's bite"."""
        return self.wording(f"cause.{cause}")

    def hour(self, day: int, hour: str) -> str:
        return self.wording("hour.day.opening" if (day, hour) == (0, "day") else f"hour.{hour}", day=day)

    def labelled(self, label: str, text: str) -> str:
        return self.wording("word.labelled", label=label, text=text)

    def setting(self, name: str, value: Value) -> str:
        """What this value does at the table. The setting's title is `setting.<name>.title`."""
        if isinstance(value, dict):
            return " ".join(
                self.wording("setting.routes.table", name=start, first=to["captain"], second=to["council"])
                for start, to in value.items()
            )
        return self._first([f"setting.{name}.{str(value).lower()}", f"setting.{name}.value"], count=value)

    def call(self, name: str, part: str = "name", night: int = 1) -> str:
        """Its `name`, what is said aloud (`wake`, `say`, `sleep`) or its `hint`; "" if it has none."""
        if name in self.club_cards:
            return self._first([f"call.club_card.{part}"], card=self.card(name))
        return self._first([self._coloured(f"call.{name}.{part}", night)])

    def question(
        self, kind: str, part: str = "title", question: Question | None = None, turn: int = 1
    ) -> str:
        """Its `title`, `say`, `ask`, `ahead`, `hint`, `pass`, `yes`, `no` or `offer`; "" if it has none.

        `say`, `ask` and `hint` may name players, and so need the question itself.
        """
        asked = question or Question(kind, "cue", ())
        keys = [self._coloured(f"question.{kind}.{part}", turn), f"question.any.{part}"]
        about = [] if asked.about is None else [asked.about]
        named = {"player": asked.deciders, "players": asked.players, "target": about}
        # Listing fifty names is slow, and most sentences want none.
        bare = self._first(keys)
        wanted = {field: self.players(ids) for field, ids in named.items() if f"{{{field}}}" in bare}
        return self._first(keys, **wanted) if wanted else bare

    def option(self, kind: str, option: str) -> str:
        """One of a question's options: a word of its own, a village, a day power, a card or a building."""
        if f"option.{kind}.{option}" in self.wording:
            return self.wording(f"option.{kind}.{option}")
        if option in self.villages:
            return option
        if option in self.club_cards:
            return self.card(option)
        keys = [f"option.{option}", f"card.{option}.name", f"building.{option}.name", f"side.{option}"]
        return self._first([f"question.{option}.offer"] if kind == "debate" else keys) or option

    def answer(self, kind: str, answer: Answer) -> str:
        """An answer to a question of this kind, in a few words."""
        match answer:
            case None:
                return self.question(kind, "pass")
            case bool():
                return self.question(kind, "yes" if answer else "no")
            case int():
                return self.player(answer)
            case str():
                return self.option(kind, answer)
            case Pair(option, player):
                return f"{self.option(kind, option)} → {self.player(player)}"
            case SecretBallots():
                return self.wording("ballots.secret")
            case Ballots(votes):
                return self.wording("word.ballots", count=len(votes))
            case Hands(totals):
                return self._totals(totals.items())
            case _:
                return self.players(answer)

    def undo(self, last: Undoable) -> str:
        """What an undo would take back. `undo.shown` is the warning for when `last.shown`."""
        if last.correction:
            title = self.wording(f"correction.{last.kind}")
            # A latecomer whose arrival no longer stands is known only by the name that it gave.
            known = self.names.get(last.answer) if isinstance(last.answer, int) else None
            details = [name for name in dict.fromkeys((known, last.name)) if name]
        elif last.kind == "call" and last.call:
            title, details = self.call(last.call), []
        else:
            title, details = self.question(last.kind), [self.answer(last.kind, last.answer)]
        details += [self.question(key.partition(":")[0], "offer") for key in last.offers]
        return self.labelled(title, ", ".join(details)) if details else title

    def event(self, event: Event, to: int | None = None) -> str | None:
        """One sentence, in the second person if `to` is its subject. None if the event has no words."""
        data = event.data
        if event.kind in ("renamed", "substituted") and data["text"] == self.player(data["player"]):
            return None  # he has that name again, and the later change says so
        subjects = [data.get("player", data.get("target"))]
        if subjects == [None]:
            subjects = data.get("players", [])
        own = self.event_form(event, "you") if to in subjects else None
        return own or self._tell("event", event.kind, data, turn=event.day)

    def event_form(self, event: Event, form: str) -> str | None:
        """The event in one of the forms listed above, if it has that one."""
        return self._tell("event", event.kind, event.data, f".{form}")

    def note(self, note: Note) -> str:
        return self._tell("note", note.kind, note.data) or note.kind

    def refusal(self, error: Refusal) -> str:
        values = dict(error.values)
        for name, value in error.values.items():
            if name in ("player", "target") and isinstance(value, int):
                values[name] = self.player(value)
            elif name in ("card", "building") and isinstance(value, str):
                values[name] = self.option(name, value)
        return self.wording.refusal(Refusal(error.key, **values))

    def _coloured(self, key: str, turn: int) -> str:
        keys = [key]
        while (other := f"{key}.{len(keys) + 1}") in self.wording:
            keys.append(other)
        return keys[(max(turn, 1) - 1) % len(keys)]

    def _first(self, keys: Iterable[str], /, **values: object) -> str:
        return next((self.wording(key, **values) for key in keys if key in self.wording), "")

    def _tell(self, table: str, kind: str, data: Data, form: str = "", turn: int = 1) -> str | None:
        stems = (f"{table}.{kind}.{variant}" for variant in _variants(data))
        key = next((stem for stem in stems if stem in self.wording), f"{table}.{kind}") + form
        key = self._coloured(key, turn)
        return self.wording(key, **self._values(kind, data)) if key in self.wording else None

    def _values(self, kind: str, data: Data) -> dict[str, object]:
        values: dict[str, object] = {"count": len(data.get("players", ())), **data}
        for name, value in data.items():
            if value is not None:
                values[name] = self._value(kind, name, value)
        if "setting" in data:
            values["rule"] = self.setting(data["setting"], data["value"])
        if data.get("card"):
            values["card_name"] = self.card(data["card"])
        return values

    def _value(self, kind: str, name: str, value: Any) -> object:
        match name:
            case "player" | "target":
                return self.player(value)
            case "players":
                return self.players(value)
            case "village":
                return self.villages[value]
            case "card":
                return self.card(value, "phrase")
            case "building":
                return self.building(value, "phrase")
            case "cause":
                return self.cause(value)
            case "option":
                return self.option(kind, value)
            case "answer":
                return self.wording("word.yes" if value else "word.no")
            case "totals":
                return self._totals(value)
            case _:
                return value

    def _totals(self, totals: Iterable[Sequence[int]]) -> str:
        ranked = sorted(totals, key=lambda total: -total[1])
        return ", ".join(f"{self.player(player)} ({count})" for player, count in ranked)


def _variants(data: Data) -> list[str]:
    variants = [data[name] for name in ("option", "cause", "outcome") if data.get(name)]
    if data.get("answer"):
        variants.append("yes")
    if not all(data.get(name, True) for name in ("players", "totals", "count")):
        variants.append("none")
    if data.get("target") is None:
        variants.append("untargeted")
    return variants
