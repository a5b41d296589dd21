"""The simulated power cut, on which the crash tests of SQLite rely."""

import os
import subprocess
import sys

import pytest

from tests.support.power_cut import Disk

A_SYNCED_FILE = """
import mmap, os

def create(name, contents):
    file = os.open(name, os.O_RDWR | os.O_CREAT)
    os.write(file, contents)
    return file

folder = os.open(".", os.O_RDONLY)
a = create("a", b"old")
os.fsync(a)
os.fsync(folder)
"""


def run_on(disk, script):
    command = sys.executable, "-S", "-c", script
    subprocess.run(command, cwd=disk.folder, env=os.environ | disk.env, check=True)


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path)


@pytest.mark.parametrize(
    "change",
    [
        "os.write(a, b'er')",
        "os.pwrite(a, b'new', 0)",
        "mmap.mmap(a, 3).write(b'new')",
        "os.ftruncate(a, 1)",
        "os.write(a, b'er'); os.fsync(folder)",
        "os.unlink('a')",
        "os.rename('a', 'b')",
        "os.fsync(create('b', b'new'))",
        "os.close(a); os.unlink('a'); os.fsync(create('a', b'new'))",
    ],
)
def test_a_change_that_was_not_synced_is_lost(disk, change):
    run_on(disk, A_SYNCED_FILE + change)
    assert disk.lose_unsynced()
    assert disk.contents() == {"a": b"old"}


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ("os.write(a, b'er'); os.fsync(a)", {"a": b"older"}),
        ("os.write(a, b'er'); os.fdatasync(a)", {"a": b"older"}),
        ("os.ftruncate(a, 1); os.fsync(a)", {"a": b"o"}),
        ("os.unlink('a'); os.fsync(folder)", {}),
        ("os.rename('a', 'b'); os.fsync(folder)", {"b": b"old"}),
        ("os.fsync(create('b', b'new')); os.fsync(folder)", {"a": b"old", "b": b"new"}),
    ],
)
def test_a_change_that_was_synced_is_kept(disk, change, kept):
    run_on(disk, A_SYNCED_FILE + change)
    assert not disk.lose_unsynced()
    assert disk.contents() == kept


def test_a_new_file_is_left_empty_if_only_its_folder_was_synced(disk):
    run_on(disk, A_SYNCED_FILE + "create('b', b'new'); os.fsync(folder)")
    assert disk.lose_unsynced() == {"b"}
    assert disk.contents() == {"a": b"old", "b": b""}


def test_what_has_survived_one_cut_survives_the_next(disk):
    run_on(disk, A_SYNCED_FILE)
    disk.lose_unsynced()
    run_on(disk, "open('a', 'w').close()")
    assert disk.lose_unsynced() == {"a"}
    assert disk.contents() == {"a": b"old"}
