"""All that there is to tell once a game is over, in the order that it is told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from meneur.engine.views import Reveal, Secrets
from meneur.evening.views import Results, Score
from meneur.text import Narrator
from meneur.text.story import story
from meneur.web.presenters.shared.journeys import Picture, journeys, picture


@dataclass(frozen=True, slots=True)
class Passage:
    village: int
    sentences: Sequence[tuple[str, bool]]  # each with whether it was a secret


@dataclass(frozen=True, slots=True)
class Moment:
    """One night or one day, in every village that saw it."""

    title: str
    hour: str
    passages: Sequence[Passage]


@dataclass(frozen=True, slots=True)
class Ending:
    reveal: Reveal
    pack: Sequence[Secrets]
    winners: frozenset[int]
    bonds: Sequence[tuple[str, str]]  # an icon and a sentence
    picture: Picture
    scores: Sequence[Score]
    moments: Sequence[Moment]

    @property
    def stages(self) -> list[str]:
        """Those that have something to show."""
        contents = {
            "curtain": True,
            "pack": self.pack,
            "bonds": self.bonds,
            "verdict": True,
            "cards": True,
            "journeys": self.picture.arrows,
            "guesses": self.scores,
            "story": self.moments,
            "after": True,
        }
        return [stage for stage, content in contents.items() if content]


def ending(results: Results, narrator: Narrator) -> Ending:
    reveal = results.reveal
    villages = reveal.public.villages
    return Ending(
        reveal,
        [secrets for secrets in reveal.secrets.values() if secrets.wolf],
        frozenset(winner for village in villages for winner in village.winners),
        list(_bonds(reveal, narrator)),
        picture(journeys(reveal.events), len(villages)),
        results.scores,
        list(_moments(reveal, narrator)),
    )


def _bonds(reveal: Reveal, narrator: Narrator) -> Iterator[tuple[str, str]]:
    say, everyone = narrator.wording, reveal.secrets.values()
    couples = (sorted((s.id, s.lover)) for s in everyone if s.lover is not None)
    for couple in dict.fromkeys(map(tuple, couples)):
        yield "lover", say("results.bond.lovers", players=narrator.players(couple))
    for secrets in everyone:
        name = narrator.player(secrets.id)
        if secrets.infected:
            yield "infected", say("results.bond.infected", player=name)
        elif secrets.turned:
            yield "wolf", say("results.bond.turned", player=name)
        if charmed := [other.id for other in everyone if secrets.id in other.charmed_by]:
            yield "charmed", say("results.bond.charmed", player=name, players=narrator.players(charmed))


def _moments(reveal: Reveal, narrator: Narrator) -> Iterator[Moment]:
    chronicle = story((event for event in reveal.events if event.public), narrator)
    known = {(c.village, c.day, sentence) for c in chronicle for sentence in c.sentences}
    for (day, hour), chapters in groupby(story(reveal.events, narrator), lambda c: (c.day, c.hour)):
        passages = [
            Passage(c.village, [(text, (c.village, day, text) not in known) for text in c.sentences])
            for c in chapters
        ]
        yield Moment(narrator.hour(day, hour), hour, passages)
