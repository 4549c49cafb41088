"""CPython's Windows build, under Wine, with the packages that users get."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import conda

DEBIAN_PACKAGES = ("wine", "wine64", "gcc-mingw-w64-x86-64-win32")
VERSION = "3.11"  # 3.12 asks WMI a question that stops Wine 8
ROOT = Path(__file__).parents[2]
LOCK = ROOT / "requirements" / "runtime.txt"
HOME = conda.PROGRAMS / "windows"
PYTHON = HOME / "python" / "python.exe"
_INSTALLED = HOME / "installed.txt"  # a copy of the lock, written last
_COMPILER = "x86_64-w64-mingw32-gcc"
# pydantic-core takes this one function from a library that Wine 8 lacks.
_PROCESS_PRNG = """
unsigned char SystemFunction036(void *data, unsigned long size);
__declspec(dllexport) int ProcessPrng(void *data, unsigned long long size) {
    return SystemFunction036(data, size);
}
"""


def find_python():
    """None unless all is installed, and up to date."""
    is_current = _INSTALLED.exists() and _INSTALLED.read_bytes() == LOCK.read_bytes()
    return PYTHON if is_current and shutil.which("wine") else None


def install():
    if find_python() or not all(map(shutil.which, ("wine", _COMPILER, "micromamba"))):
        return
    shutil.rmtree(HOME, ignore_errors=True)
    conda.create(PYTHON.parent, "--platform", "win-64", f"python={VERSION}")
    pip = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--no-deps", "--python", sys.executable]
    pip += ["--target", PYTHON.parent / "Lib" / "site-packages"]
    platform = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION]
    subprocess.run(
        [*pip, *platform, "--only-binary", ":all:", "--compile-bytecode", "--requirements", LOCK], check=True
    )
    subprocess.run([*pip, "--no-build-isolation", ROOT], check=True)  # for its metadata: the checkout is run
    build = [_COMPILER, "-shared", "-x", "c", "-", "-o", PYTHON.with_name("bcryptprimitives.dll")]
    subprocess.run([*build, "-ladvapi32"], input=_PROCESS_PRNG, text=True, check=True)
    shutil.copy(LOCK, _INSTALLED)


def path(file):
    """As Windows programs see it."""
    return "Z:" + str(file).replace("/", "\\")


class Windows:
    """A new installation of its own, whose registry a test may change."""

    def __init__(self, folder):
        # Its standard streams must be pipes, wherever they lead.
        self.python = ["bash", "-c", 'exec wine "$@" < <(:) > >(cat) 2>&1', "python", str(PYTHON)]
        self.environment = {
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # no downloads, and no menu entries
            "DISPLAY": "",
            "PYTHONPATH": f"{path(ROOT / 'src')};{path(folder)}",
            "WAKEPY_FAKE_SUCCESS": "",
        }

    def run(self, *command, **variables):
        """All that it printed, and its exit code."""
        done = subprocess.run(
            command,
            env=os.environ | self.environment | variables,
            input=b"\r\n",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=300,
        )
        return done.stdout.decode(errors="replace"), done.returncode


@contextmanager
def running_windows(folder):
    """Or a skip. It is the body of a fixture."""
    if not find_python():
        pytest.skip("The Windows build of Python is not installed: python -m tests.support.programs")
    windows = Windows(folder)
    # Through Wine, Python would find Linux's /etc/mime.types, and believe it over the registry.
    (folder / "sitecustomize.py").write_text("import mimetypes; mimetypes.knownfiles.clear()")
    # Wine's own processes outlive the command that starts them, and would keep its pipes open.
    quietly = {
        "env": os.environ | windows.environment,
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }
    subprocess.run(["wineserver", "--persistent"], check=True, **quietly)
    try:
        subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **quietly)
        yield windows
    finally:
        subprocess.run(["wineserver", "--kill"], **quietly)  # this installation's processes, and no others
        subprocess.run(["wineserver", "--wait"], **quietly)
        shutil.rmtree(folder, ignore_errors=True)
