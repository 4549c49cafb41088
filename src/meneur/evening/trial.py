"""Showing a game from outside to every viewer, and playing it on, to see that nothing fails."""

from random import Random

from meneur.bots import random_answer
from meneur.engine.model.commands import Convoy, Reply, Stop
from meneur.evening import organising, views
from meneur.evening.evening import Evening
from meneur.text import LANGUAGES, Narrator, Wording
from meneur.text.script import dossier, script
from meneur.text.story import story

_STEPS = 150


def try_out(evening: Evening) -> None:
    """Raises whatever a rule or a sentence does."""
    game, chance = evening.game, Random(0)
    _show(evening)
    for _ in range(0 if game.is_whole else _STEPS):
        if game.convoy_ready:
            game.apply(Convoy())
        for village in range(len(game.setup.villages)):
            if (question := game.question(village)) and question.shape != "wait":
                view = game.gm_view(village)
                script(view, Narrator.of(Wording(LANGUAGES[0]), view))
                game.apply(Reply(village, view.token, random_answer(question, chance)))
    if not game.over:
        game.apply(Stop())
        _show(evening)
    organising.sequel(evening)


def _show(evening: Evening) -> None:
    """Builds every view, and every sentence in each language."""
    game = evening.game
    public = game.public_view()
    views.screen(evening)
    views.overview(evening)
    for language in LANGUAGES:
        narrator = Narrator.of(Wording(language), public)
        everyone = list(views.results(evening).reveal.secrets.values()) if game.over else []
        for village in public.villages:
            view = game.gm_view(village.index)
            narrator.outcome(village.outcome)
            script(view, narrator)
            story(view.journal, narrator)
            everyone += view.secrets.values()
        for secrets in everyone:
            dossier(secrets, narrator)
            if secrets.cause is not None:
                narrator.cause(secrets.cause)
        for player in public.names:
            story(game.player_view(player).known, narrator, player)
