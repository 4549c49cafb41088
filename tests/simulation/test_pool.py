"""Worker processes: their priority, and their end."""

import os
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor

import pytest

from meneur.simulation.pool import NICENESS, Pool

PARENT = """
import time
from meneur.simulation.pool import Pool
pool = Pool(2, eager=True)
pool.submit(time.sleep, 120)
print("ready", flush=True)
time.sleep(120)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
@pytest.mark.parametrize("idle", [False, True])
def test_only_idle_workers_give_way(idle):
    with Pool(1, idle=idle) as pool:
        assert pool.submit(os.nice, 0).result() == (NICENESS if idle else os.nice(0))
    pool.dismiss()


def test_dismissed_workers_drop_their_job():
    pool = Pool(1, eager=True)
    job = pool.submit(time.sleep, 120)
    pool.dismiss()
    assert isinstance(job.exception(timeout=60), BrokenExecutor)


def test_workers_end_with_a_parent_that_is_killed():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", PARENT], text=True, **pipes) as parent:
        assert parent.stdout.readline() == "ready\n"
        parent.kill()
        # The workers share its output, which ends only when the last of them has.
        assert parent.communicate(timeout=60)[0] == ""
