from contextlib import ExitStack

import pytest

from tests.support.pages import device
from tests.web.console.gm import Gm


@pytest.fixture
def open_console(server, chromium):
    """Takes a scene or a game's id, and the kind of step to reach first, with the answers on the way."""
    with ExitStack() as devices:

        def open_it(scene, at=None, *, village=0, answers=None, **how):
            game = scene if isinstance(scene, str) else server.new_game(scene)
            gm = Gm(server, game, village, devices.enter_context(device(chromium, **how)))
            if at:
                gm.fast_forward(at, answers)
            gm.open()
            return gm

        yield open_it
