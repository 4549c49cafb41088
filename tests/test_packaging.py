"""What is built, and what is pinned, match the source."""

import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source archive, as a release is, so that a file missing from either shows."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT], check=True)
    [path] = folder.glob("*.whl")
    with zipfile.ZipFile(path) as archive:
        yield archive


def pins(lock):
    lines = (ROOT / "requirements" / f"{lock}.txt").read_text(encoding="utf-8").splitlines()
    return {canonicalize_name(pin.name): str(pin.specifier).strip("=") for pin in map(Requirement, lines)}


def test_the_wheel_holds_every_file_of_the_source_and_the_licence(wheel):
    source = {
        file.relative_to(ROOT / "src").as_posix()
        for file in (ROOT / "src" / "meneur").rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }
    assert {Path(name).suffix for name in source} >= {".py", ".toml", ".svg"}
    assert source - set(wheel.namelist()) == set()
    assert f"meneur-{PROJECT['version']}.dist-info/licenses/LICENSE" in wheel.namelist()


def test_the_wheel_works_away_from_the_checkout(wheel, tmp_path):
    wheel.extractall(tmp_path / "site")
    script = (
        "import meneur, meneur.cli, meneur.storage; print(meneur.__file__);"
        "meneur.storage.Store.open('new.db').close(); meneur.cli.main()"
    )
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script, "backup", "copy.db", "--database", "new.db"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(str(tmp_path / "site"))
    assert "Backup written" in done.stdout


@pytest.mark.parametrize(("lock", "extras"), [("runtime", []), ("dev", ["dev", "postgres"])])
def test_the_locks_satisfy_pyproject(lock, extras):
    wanted = PROJECT["dependencies"] + [
        line for name in extras for line in PROJECT["optional-dependencies"][name]
    ]
    pinned = pins(lock)
    for requirement in map(Requirement, wanted):
        version = pinned.get(canonicalize_name(requirement.name))
        assert version and version in requirement.specifier, f"{requirement}: run scripts/lock"


def test_users_run_the_versions_that_are_tested():
    assert pins("runtime").items() <= pins("dev").items()
