"""The game so far, kept on disk as a scenario."""

import os
import shlex
import subprocess
from collections.abc import Iterator
from datetime import date
from itertools import count
from pathlib import Path

from meneur.cli.common import say, warn
from meneur.engine.game import Game
from meneur.engine.model.errors import Refusal
from meneur.scenario import write_game
from meneur.text import Wording


class SavedGame:
    def __init__(self, game: Game, title: str, file: Path | None, words: Wording) -> None:
        self._game = game
        self._title = title
        self._words = words
        self._file = file or next(name for name in _usual_names() if not name.exists())
        self._text = ""
        self._problem = ""  # why the file is not up to date

    def write(self) -> None:
        """A failure is told once, and the game goes on."""
        told, self._problem = self._problem, ""
        try:
            self._text = write_game(self._game.setup, self._game.standing, title=self._title)
            draft = self._file.with_name(f".{self._file.name}.{os.getpid()}")
            draft.write_text(self._text, encoding="utf-8")
            draft.replace(self._file)
        except OSError as error:
            self._problem = self._words("play.unsaved", file=str(self._file), problem=error.strerror)
        except Refusal as refusal:
            self._problem = self._words.refusal(refusal)
        if self._problem and self._problem != told:
            warn(self._problem)

    def close(self) -> None:
        self.write()
        if self._problem:
            warn(self._words("play.printed"))
            say(self._text)
            return
        file = str(self._file)
        argument = subprocess.list2cmdline([file]) if os.name == "nt" else shlex.quote(file)
        say(self._words("play.recorded" if self._game.over else "play.saved", file=file, argument=argument))


def _usual_names() -> Iterator[Path]:
    return (Path(f"meneur-{date.today()}-{number}.yaml") for number in count(1))
