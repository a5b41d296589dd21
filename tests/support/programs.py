"""The outside programs that some tests need."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def required(found, what, how):
    if found:
        return found
    message = f"{what} is not installed, so this test was left out. To get it: {how}"
    if os.environ.get("CI") == "true":
        pytest.fail(message)
    return pytest.skip(message)


def chromium_path():
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return required(found, "Chromium", "apt install chromium, or put any `chromium` on PATH")


def postgres_folder():
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    required(initdb, "PostgreSQL", "apt install postgresql, or brew install postgresql")
    return Path(initdb).resolve().parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class ThrowawayPostgres:
    def __init__(self):
        self._programs = postgres_folder()
        self._folder = Path(tempfile.mkdtemp(prefix="spider-race-postgres-"))
        self.port = free_port()
        if IS_ROOT:  # PostgreSQL won't run as root
            shutil.chown(self._folder, "nobody")
        self._run("initdb", "--username=spider", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def url(self, database):
        return f"postgresql://spider@127.0.0.1:{self.port}/{database}"

    def start(self):
        settings = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={settings}")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            env=os.environ | {"PGDATA": str(self._folder / "data"), "LC_ALL": "C"},
            user="nobody" if IS_ROOT else None,
            stdout=subprocess.DEVNULL,
            check=True,
        )
