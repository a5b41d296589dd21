"""Installs each runtime dependency at the oldest version that we allow, and runs tests there."""

import os
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

from packaging.requirements import Requirement

CHECKOUT = Path(__file__).resolve().parent.parent
TEST_TOOLS = ("pytest", "hypothesis", "pyyaml")  # how their names begin, among the dev dependencies

# Between them, these use every runtime dependency.
TESTS = (
    "tests/cli",  # click, orjson
    "tests/client",  # websockets
    "tests/cluster/test_any_node.py",  # asyncpg, nats-py
    "tests/cluster/test_bus.py",  # nats-py
    "tests/features/ratings",  # openskill, and whole races on both stores
    "tests/features/tournaments/test_schedule.py",  # icalendar, tzdata
    "tests/loadtest",  # psutil
    "tests/runtime/test_faults.py::test_metrics_are_served_apart_and_only_when_asked_for",
    "tests/runtime/test_start.py",  # filelock, ifaddr, uvloop
    "tests/store/test_postgres_url.py",  # asyncpg
    "tests/web/test_http.py",  # aiohttp, msgspec
    "tests/web/test_pictures.py",  # cachetools, Pillow, pymupdf-fonts, segno
)


def pinned_to_floor(dependency: str) -> str:
    requirement = Requirement(dependency)
    floors = [bound.version for bound in requirement.specifier if bound.operator == ">="]
    if len(floors) != 1:
        raise SystemExit(f"In pyproject.toml, {requirement.name} needs one floor, written as >=.")
    return dependency.replace(">=", "==", 1)


def main() -> None:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = [pinned_to_floor(dependency) for dependency in project["dependencies"]]
    tools = [
        tool for tool in project["optional-dependencies"]["dev"] if tool.startswith(TEST_TOOLS)
    ]
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python")
        install = "pip", "install", "--quiet", "--editable", ".", *pins, *tools
        test = "pytest", "--quiet", "--numprocesses=4", "--dist=worksteal", *TESTS, *sys.argv[1:]
        # Without a search path, zoneinfo reads tzdata and not the system's zones.
        environment = os.environ | {"PYTHONTZPATH": ""}
        for command in (install, test):
            if subprocess.run([python, "-m", *command], cwd=CHECKOUT, env=environment).returncode:
                raise SystemExit(f"With each dependency at its floor, {command[0]} failed.")
    print(f"The tests pass with all {len(pins)} dependencies at their floors.")


if __name__ == "__main__":
    main()
