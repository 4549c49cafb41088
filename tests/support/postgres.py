"""A real PostgreSQL server of a test's own, on loopback."""

import itertools
import os
import re
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

INSTALLS = (
    "usr/lib/postgresql/*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Program Files/PostgreSQL/*/bin",
)


def find_programs():
    """The folder of initdb and pg_ctl: on the PATH, or else the newest install. None if there is none."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    root = Path(Path.home().anchor)
    folders = [folder for pattern in INSTALLS for folder in root.glob(pattern)]
    return max(
        (folder for folder in folders if shutil.which("initdb", path=folder)),
        key=lambda folder: [int(number) for number in re.findall(r"\d+", folder.parent.name)],
        default=None,
    )


def require_postgres():
    """Skip the test, and say why, unless a server can be started here."""
    pytest.importorskip("psycopg", reason="psycopg is missing: install Meneur's `postgres` extra")
    if find_programs() is None:
        pytest.skip("PostgreSQL is not installed: no initdb on the PATH or in the usual places")


@contextmanager
def running_postgres():
    """A started server, removed afterwards; or a skip. It is the body of a fixture."""
    require_postgres()
    server = PostgresServer()
    try:
        server.start()
        yield server
    finally:
        server.remove()


def _account():
    """PostgreSQL refuses to run as root."""
    if os.name == "nt" or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class PostgresServer:
    """It keeps its data and its port from `stop()` to `start()`, until `remove()`."""

    def __init__(self):
        self._programs = find_programs()
        self._account = _account()
        self._numbers = itertools.count(1)
        # Not under pytest's tmp_path, which another user may not enter.
        self._folder = Path(tempfile.mkdtemp(prefix="meneur-postgres-"))
        self._data = self._folder / "data"
        if self._account:
            os.chown(self._folder, self._account["user"], self._account["group"])
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.password = secrets.token_hex(8)
        self.url = self._url("postgres")

    @property
    def running(self):
        return (self._data / "postmaster.pid").exists()

    def start(self):
        if not self._data.exists():
            self._initialise()
        if not self.running:
            self._run("pg_ctl", "start", "--wait", "--log", self._folder / "server.log")

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash: the next start recovers from the write-ahead log."""
        if self.running:
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def remove(self):
        self.stop("immediate")
        shutil.rmtree(self._folder)

    def new_database(self):
        """The URL of an empty database."""
        import psycopg

        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, database):
        return f"postgresql://meneur:{self.password}@127.0.0.1:{self.port}/{database}"

    def _initialise(self):
        password = self._folder / "password"
        password.write_text(self.password, encoding="utf-8")
        password.chmod(0o644)
        options = ["--username=meneur", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"]
        self._run("initdb", "--pwfile", password, *options)
        with (self._data / "postgresql.conf").open("a", encoding="utf-8") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                "unix_socket_directories = ''\nshared_buffers = 16MB\n"
            )

    def _run(self, program, *arguments):
        # To a file: the server would inherit a pipe, and hold it open.
        with (self._folder / "commands.log").open("ab") as output:
            command = [self._programs / program, "-D", self._data, *arguments]
            env = os.environ | {"LC_ALL": "C"}  # on macOS, the server does not start without a valid one
            done = subprocess.run(
                command, stdout=output, stderr=output, cwd=self._folder, env=env, **self._account
            )
        if done.returncode:
            logs = [log.read_text(encoding="utf-8", errors="replace") for log in self._folder.glob("*.log")]
            raise RuntimeError(f"{program} failed:\n" + "\n".join(logs))
