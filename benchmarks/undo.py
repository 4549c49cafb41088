"""What an undo costs, late in a game of 50, in ordinary actions.

    python -m benchmarks.undo [-g GAMES]

Each step of the last third of a game is played, undone, and played again. The cost is processor time, for the
command and the GM's next view: in the engine alone, and in the server, where both are also saved to disk.
"""

import argparse
import asyncio
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.clients import machine, p50_and_p99
from meneur import Convoy, Game, Reply, Undo
from meneur.bots import random_answer
from meneur.evening.actions.gm import AnswerStep, UndoStep
from meneur.evening.actors import Gm
from meneur.hosting.evenings import Evenings
from meneur.setup import deal, plan
from meneur.storage import Store
from tests.support.scenes import NAMES, seated
from tests.support.staging import opening, state_of
from tests.support.tables import busy_villages


def moves_of(setup, rng):
    """A whole game, as villages and their answers."""
    game, moves = Game(setup), []
    while not game.over:
        village = rng.choice(busy_villages(game))
        moves.append((village, random_answer(game.question(village), rng)))
        game.answer(*moves[-1])
    return moves


async def measure(act, moves):
    """`act` carries out a command, and says whether it can be undone."""
    ordinary, undos = [], []

    async def timed(costs, *arguments):
        before = process_time()
        can_be_undone = await act(*arguments)
        costs.append(process_time() - before)
        return can_be_undone

    for number, (village, answer) in enumerate(moves):
        is_late = 3 * number >= 2 * len(moves)
        if await timed(ordinary if is_late else [], Reply, village, answer) and is_late:
            await timed(undos, Undo, village)
            await act(Reply, village, answer)
    return ordinary, undos


async def in_the_engine(setup, moves):
    game = Game(setup)

    async def act(command, village, *answer):
        game.apply(command(village, game.token(village), *answer))
        if game.convoy_ready:
            game.apply(Convoy())
        return game.gm_view(village).undo

    return await measure(act, moves)


async def in_the_server(setup, moves):
    with TemporaryDirectory() as folder, closing(Store.open(Path(folder, "games.db"))) as store:
        evenings = Evenings(store)
        game = await evenings.create("owner", opening(seated(setup)))
        actions = {Reply: AnswerStep, Undo: UndoStep}

        async def act(command, village, *answer):
            token = await evenings.read(game, lambda evening: state_of(evening).game.token(village))
            await evenings.apply(game, Gm(village), actions[command](token, *answer))
            return await evenings.read(game, lambda evening: evening.console(Gm(village)).game.undo)

        return await measure(act, moves)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("-g", "--games", type=int, default=5)
    games = parser.parse_args().games
    print(f"{'':26}{'action ms':>10}{'undo ms':>9}{'median x':>10}{'p99 x':>7}")
    for table, rules in (("three villages", "multivillage"), ("one village", "classic")):
        for where, run in (("engine", in_the_engine), ("server", in_the_server)):
            ordinary, undos = [], []
            for seed in range(games):
                planned = plan(len(NAMES), rules=rules)
                names = iter(NAMES)
                setup = deal(planned, [list(islice(names, each.size)) for each in planned.villages], seed)
                costs = asyncio.run(run(setup, moves_of(setup, Random(seed))))
                ordinary, undos = ordinary + costs[0], undos + costs[1]
            action, (p50, p99) = 1000 * mean(ordinary), p50_and_p99(undos)
            print(f"{f'{table}, {where}':26}{action:10.2f}{p50:9.2f}{p50 / action:10.1f}{p99 / action:7.1f}")
    print(machine())


if __name__ == "__main__":
    main()
