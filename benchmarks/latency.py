"""From one action to the last of 50 clients having its update: Meneur on disk, boardgame.io in memory.

    python -m benchmarks.latency [-n ACTIONS] [-d FOLDER]

It needs Node.js and npm, and installs the peer in the user's cache folder.
"""

import argparse
import asyncio
import json
import os
import subprocess
from collections import defaultdict
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import platformdirs

from benchmarks.clients import PLAYERS, Client, Crowd, Vote, machine, meneur, p50_and_p99, processor_seconds
from tests.support.server import free_port

PEER = "boardgame.io@0.50.2"
WARM_UP = 100  # actions, so that the peer's compiler has done its work
A_TURN = 10  # actions, before the next contestant's
REST = 0.005  # seconds between actions


@contextmanager
def peer():
    """Its process id and its port."""
    home = platformdirs.user_cache_path("meneur-benchmarks") / PEER
    if not (home / "node_modules" / "boardgame.io").exists():
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", home, PEER], check=True)
    port = free_port()
    environment = {**os.environ, "NODE_PATH": str(home / "node_modules"), "NODE_ENV": "production"}
    command = ["node", Path(__file__).with_name("peer.cjs"), str(port)]
    with subprocess.Popen(command, env=environment) as process:
        try:
            yield process.pid, port
        finally:
            process.kill()


class PeerClient(Client):
    """Speaks as much of Socket.IO as the game needs."""

    def __init__(self, crowd, port, player):
        super().__init__(crowd, f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket")
        self.player = str(player)

    def emit(self, *arguments):
        self.send(f"42/village,{json.dumps(arguments)}")

    def on_message(self, data):
        if data.startswith(b'42/village,["update"'):
            self.crowd.hear(self, len(data))
        elif data.startswith(b'42/village,["sync"'):
            self.ready.set()
        elif data.startswith(b"40"):
            self.emit("sync", "match", self.player, None, PLAYERS)
        elif data.startswith(b"0"):
            self.send("40/village,")
        elif data == b"2":
            self.send("3")


class PeerVote:
    def __init__(self, port):
        self.crowd, self._port, self._states = Crowd(), port, count()

    async def connect(self):
        async with asyncio.timeout(60):
            while not await self._is_listening():
                await asyncio.sleep(0.1)
        for player in range(PLAYERS):
            await PeerClient(self.crowd, self._port, player).open()

    async def _is_listening(self):
        try:
            _, writer = await asyncio.open_connection("127.0.0.1", self._port)
        except ConnectionRefusedError:
            return False
        writer.close()
        return True

    async def ballot(self):
        return await self._move("ballot", lambda state: state % 7)

    async def step(self):
        return await self._move("step", lambda state: state)

    async def _move(self, name, argument):
        state = next(self._states)
        client = self.crowd.clients[state % PLAYERS]
        payload = {"type": name, "args": [argument(state)], "playerID": client.player}

        async def act():
            client.emit("update", {"type": "MAKE_MOVE", "payload": payload}, state, "match", client.player)

        return await self.crowd.timed(act)


async def race(contestants, action, actions):
    """Each contestant is a game and the id of its server's process."""
    seconds, busy = defaultdict(list), defaultdict(float)
    for game, _ in contestants.values():
        for _ in range(WARM_UP):
            await getattr(game, action)()
        game.crowd.bytes = 0
    for _ in range(0, actions, A_TURN):
        for name, (game, pid) in contestants.items():
            before = processor_seconds(pid)
            for _ in range(A_TURN):
                seconds[name].append(await getattr(game, action)())
                await asyncio.sleep(REST)
            busy[name] += processor_seconds(pid) - before

    print(f"\n{action:22}{'p50 ms':>8}{'p99 ms':>8}{'p50 x':>7}{'p99 x':>7}{'CPU ms':>8}{'bytes':>7}")
    peer_p50, peer_p99 = p50_and_p99(seconds[PEER])
    for name, (game, _) in contestants.items():
        (p50, p99), done = p50_and_p99(seconds[name]), len(seconds[name])
        print(
            f"{name:22}{p50:8.1f}{p99:8.1f}{p50 / peer_p50:7.2f}{p99 / peer_p99:7.2f}"
            f"{1000 * busy[name] / done:8.1f}{game.crowd.bytes // done // PLAYERS:7}"
        )


async def run(contestants, actions):
    for game, _ in contestants.values():
        await game.connect()
    for action in ("ballot", "step"):
        await race(contestants, action, actions)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("-n", "--actions", type=int, default=1000, help="of each kind, for each contestant")
    parser.add_argument("-d", "--folder", help="for the database, if the temporary folder is not on a disk")
    options = parser.parse_args()
    with peer() as (peer_pid, port), meneur(options.folder) as (pid, organiser):
        contestants = {
            PEER: (PeerVote(port), peer_pid),
            "Meneur, JSON API": (Vote(organiser, pages=False), pid),
            "Meneur, pages": (Vote(organiser, pages=True), pid),
        }
        asyncio.run(run(contestants, options.actions))
    print(f"\n{machine()}")


if __name__ == "__main__":
    main()
