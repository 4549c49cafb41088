"""What it costs to be refused at each limit, and how time and memory grow below the limits.

    python -m benchmarks.limits

Each input goes to a new `meneur run`, or to a new `meneur serve` on loopback. It needs Linux, for /proc.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import httpx
import openpyxl
import xlwt

from benchmarks.clients import processor_seconds
from meneur.engine.model.commands import Correction
from meneur.evening import Evening, facts, timeline, upkeep
from meneur.evening.archive.reading import read_record
from meneur.evening.archive.record import MOST_MOVES
from meneur.evening.archive.writing import write_record
from meneur.evening.draft import dealing, seating
from meneur.evening.draft.draft import Draft
from meneur.evening.limits import MOST_RECORD_BYTES
from meneur.evening.options import Options
from meneur.evening.state import State
from meneur.scenario import parsing, read_scenario, write_game
from meneur.setup.rosters import read_roster
from meneur.web import quotas
from meneur.web.middleware import limits

MENEUR = [sys.executable, "-m", "meneur"]


def names(turnout: int) -> list[str]:
    return [f"Ana {chr(65 + at % 26)}a{chr(97 + at // 26)}" for at in range(turnout)]


def workbook(rows: list[str], filling: bytes = b"") -> bytes:
    book, saved, filled = openpyxl.Workbook(), BytesIO(), BytesIO()
    for name in rows:
        book.active.append([name])
    book.save(saved)
    with ZipFile(saved) as source, ZipFile(filled, "w", ZIP_DEFLATED) as target:
        for part in source.namelist():
            target.writestr(part, source.read(part).replace(b"</sheetData>", filling + b"</sheetData>"))
    return filled.getvalue()


def far_corner() -> bytes:
    book, saved = xlwt.Workbook(), BytesIO()
    sheet = book.add_sheet("Names")
    sheet.write(0, 0, "Ana")
    sheet.write(65_535, 255, "Ben")
    book.save(saved)
    return saved.getvalue()


def game(notes: int = 0) -> State:
    """Fifty bots, to the end, after so many of a GM's notes on a player."""
    state = State("game", [facts.Opened(facts.FORMAT, "owner", "salt", 0)], 0)
    draft = Draft(options=Options(bot_villages=(0, 1, 2))).with_names(names(50))
    dealing.redraft(state, seating.shuffled(draft, seed=1))
    dealing.deal_cards(state, seed=1)
    for note in range(notes):
        timeline.play(state, Correction(0, state.game.token(0), "remark", player=0, text=str(note)))
    while state.stage != "over":
        upkeep.keep_up(state)
    return state


def row(what: str, wall: float, cpu: float, peak_kb: int, answer: str) -> None:
    print(f"{what:44} {wall:6.2f} {cpu:6.2f} {peak_kb / 1000:6.0f}  {answer.strip()[-70:]}", flush=True)


def refuse_scenarios() -> None:
    room, half = parsing.MOST_BYTES, parsing.MOST_BYTES // 2
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(15))
    for what, text in {
        "scenario of 100 MB": "#" * 100_000_000,
        "scenario, all values": f"[{'a,' * (half - 1)}]",
        "scenario, one long text then all values": f"- {'a ' * (half - 30_000)}\n- [{'a,' * 29_000}]",
        "scenario, all nesting": "[" * room,
        "scenario, aliases of aliases": aliases,
    }.items():
        with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
            print(text, end="", file=file, flush=True)
            began = time.perf_counter()
            # A child's own figure for memory would start from this process's.
            run = subprocess.Popen([*MENEUR, "run", "--json", file.name], stdout=subprocess.PIPE)
            peak = 0
            while not os.waitid(os.P_PID, run.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                peak = max(peak, peak_of(run.pid))
                time.sleep(0.01)
            wall, cpu = time.perf_counter() - began, processor_seconds(run.pid)
            row(what, wall, cpu, peak, json.loads(run.communicate()[0])["error"])


def peak_of(pid: int) -> int:
    return int((Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2] or "0").split()[0])


@contextmanager
def serving() -> Iterator[tuple[httpx.Client, int]]:
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--database", f"{folder}/games.db"]
        settings = os.environ | {"MENEUR_KEY": os.urandom(16).hex()}
        with subprocess.Popen([*MENEUR, "serve", *flags], stdout=subprocess.PIPE, env=settings) as server:
            try:
                url, _, link = (
                    next(line for line in server.stdout if b"/o/" in line).decode().partition("/o/")
                )
                headers = {"Authorization": f"Bearer {link.strip()}", "Content-Type": "application/json"}
                base = f"{url.strip()}/api/v1"
                with httpx.Client(base_url=base, headers=headers, trust_env=False, timeout=300) as http:
                    http.get("/games")
                    yield http, server.pid
            finally:
                server.terminate()


def refuse_requests(record: bytes) -> None:
    empty_row = b"<row>" + b"<c/>" * 99 + b"</row>"
    written = json.loads(record)
    moves = written["moves"]
    longest = write_record(game(notes=MOST_MOVES - 2 * len(moves)))
    spoilt = json.loads(longest)
    spoilt["moves"][-1]["entry"]["command"] = {"kind": "none such"}
    for what, path, body, times in [
        ("body of 100 MB", "/games", b" " * 100_000_000, 1),
        ("JSON, all nesting", "/games", b"[" * limits.MOST_BODY_BYTES, 1),
        ("JSON, 60,000 players", "/games", json.dumps({"names": [1] * 60_000}), 1),
        ("JSON, a name of 200 kB", "/games", json.dumps({"names": ["a" * 200_000]}), 1),
        ("roster, all rows", "/rosters", b"a\n" * 499_000, 1),
        ("roster, all cells", "/rosters", b"a," * 499_000, 1),
        ("workbook that unpacks to 200 MB", "/rosters", workbook([], b" " * 200_000_000), 1),
        ("workbook of 465,000 empty cells", "/rosters", workbook([], empty_row * 4700), 1),
        ("xls with a cell in its last corner", "/rosters", far_corner(), 1),
        ("roster, a chat of 5,000 messages", "/rosters", b"[19:04] Ana: oui\n" * 5000, 1),
        ("record, all nesting", "/records", b"[" * MOST_RECORD_BYTES, 1),
        ("record, all moves", "/records", json.dumps(written | {"moves": moves[:1] * 20_000}), 1),
        ("record, the longest, wrong at its end", "/records", json.dumps(spoilt), 1),
        ("wrong codes, up to the refusal", "/codes", b'{"code": "0"}', quotas.WRONG_CODES_A_MINUTE + 1),
        (f"(taken) record of 50 players, {len(record) // 1000} kB", "/records", record, 1),
        (f"(taken) the longest record, {len(longest) // 1000} kB", "/records", longest, 1),
    ]:
        with serving() as (http, pid):
            began, before = time.perf_counter(), processor_seconds(pid)
            answer = [http.post(path, content=body) for _ in range(times)][-1]
            outcome = f"{answer.status_code} {answer.json().get('error', '')}"
            row(what, time.perf_counter() - began, processor_seconds(pid) - before, peak_of(pid), outcome)


def cost(job: Callable[[], object]) -> tuple[float, int]:
    """Processor time for one run, and the most memory that it adds."""
    job()
    began = time.process_time()
    runs = next(runs for runs in count(1) if (job(), time.process_time() - began > 0.5)[1])
    seconds = (time.process_time() - began) / runs
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def grow(usual: State) -> None:
    games = usual, game(notes=len(usual.game.log) * 9)
    table, mark, play = write_game(usual.game.setup, usual.game.moves).partition("\nplay:\n")
    play = "- night:".join(play.split("- night:")[:7]).rstrip(" ")  # six whole days, which can be repeated
    for what, jobs in {
        "roster as text, 50 names": [partial(read_roster, "\n".join(names(n))) for n in (50, 500)],
        "roster as a workbook, 50 names": [partial(read_roster, workbook(names(n))) for n in (50, 500)],
        f"scenario of six days, {len(table + play) // 1000} kB": [
            partial(read_scenario, table + mark + play * times) for times in (1, 10)
        ],
        f"loading a game of {len(usual.game.log)} moves": [
            partial(Evening, "game", each.log, 0) for each in games
        ],
        "importing its record": [partial(read_record, write_record(each)) for each in games],
    }.items():
        (seconds, memory), (more_seconds, more_memory) = map(cost, jobs)
        print(f"{what:44} {seconds * 1000:6.0f} {more_seconds / seconds:6.1f} {more_memory / memory:6.1f}")


if __name__ == "__main__":
    played = game()
    print(f"{'Past a limit':44} {'wall s':>6} {'CPU s':>6} {'MB':>6}")
    refuse_scenarios()
    refuse_requests(write_record(played))
    print(f"\n{'Usual size, then ratios at ten times':44} {'ms':>6} {'time':>6} {'memory':>6}")
    grow(played)
