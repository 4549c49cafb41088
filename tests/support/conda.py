"""Programs from conda-forge. They go inside the virtual environment, and leave with it."""

import shutil
import subprocess
import sys
from pathlib import Path

PROGRAMS = Path(sys.prefix, "programs")


def create(folder, *arguments):
    """Does nothing without micromamba."""
    if shutil.which("micromamba"):
        command = ["micromamba", "create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge"]
        subprocess.run([*command, *arguments], check=True)
