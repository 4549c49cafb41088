"""What `start` and `test` do on every system: fill .venv from a lock file, then run in it.

It needs only the standard library, and an old Python must be able to read it, to look for a newer one.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(action, *arguments):
    if action == "start":
        install("runtime")
        become(PYTHON, "-m", "meneur", "serve", *arguments)
    os.chdir(ROOT)
    if install("dev"):
        subprocess.call([PYTHON, "-m", "tests.support.programs"])
    if action == "test":
        become(PYTHON, "-m", "pytest", *arguments)


def install(lock):
    """Bring .venv into line with a lock file. False if it already was, and then no network is needed."""
    requirements = ROOT / "requirements" / f"{lock}.txt"
    stamp = VENV / f"{lock}.installed"
    # The folder counts too: a checkout that has moved must be installed again.
    sources = requirements.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(sources).hexdigest().encode("ascii")
    if stamp.exists() and stamp.read_bytes() == digest and works(PYTHON, "-c", "import meneur"):
        return False

    print(f"Setting Meneur up in {VENV}. This needs the internet, once.", file=sys.stderr, flush=True)
    if not (works(PYTHON, "-m", "pip", "--version") or works(PYTHON, "-m", "ensurepip")):
        advice = "Check that the folder is writable. On Debian or Ubuntu, install python3-venv."
        run([recent_python(), "-m", "venv", "--clear", VENV], f"{VENV} could not be made. {advice}")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    run([*pip, "-r", requirements], "The packages could not be installed. Check the connection, then retry.")
    run([*pip, "--no-build-isolation", "--editable", ROOT], "Meneur could not be installed: see above.")
    stamp.write_bytes(digest)
    return True


def recent_python():
    """This Python if it will do. The one that comes with macOS does not, but another may be installed."""
    if sys.version_info >= OLDEST:
        return sys.executable
    for minor in range(OLDEST[1], OLDEST[1] + 10):
        python = shutil.which(f"python3.{minor}")
        if python and works(python, "--version"):
            return python
    found = sys.version.split()[0]
    sys.exit(f"Meneur needs Python 3.{OLDEST[1]} or newer, not {found}: https://www.python.org/downloads/")


def works(*command):
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def run(command, failure):
    if subprocess.call(command):
        sys.exit(failure)


def become(*command):
    """Hand over to the command, so that it alone answers Ctrl-C and gives the exit code."""
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)  # exec on Windows would give the prompt back at once
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
