"""A simulated power cut: the files of a folder lose all that was not synced."""

import subprocess
from pathlib import Path

from tests.support.programs import linux_compiler_path

_SOURCE = Path(__file__).with_suffix(".c")


class Disk:
    """An empty `folder` for files, whose syncs are recorded in processes that are given `env`."""

    def __init__(self, parent):
        self.folder = parent.resolve() / "disk"
        self._record = parent / "synced"
        self.folder.mkdir()
        self._record.mkdir()
        (self._record / "names").touch()
        library = parent / "power_cut.so"
        command = linux_compiler_path(), "-shared", "-fPIC", "-o", library, _SOURCE, "-ldl"
        subprocess.run(command, check=True)
        self.env = {
            "LD_PRELOAD": str(library),
            "POWER_CUT_FOLDER": str(self.folder),
            "POWER_CUT_RECORD": str(self._record),
        }

    def contents(self):
        return {file.name: file.read_bytes() for file in self.folder.iterdir()}

    def lose_unsynced(self):
        """Returns the names of the files that this changed. No process may be using the folder."""
        before = self.contents()
        for name in before:
            (self.folder / name).unlink()
        for line in (self._record / "names").read_text().splitlines():
            inode, name = line.split(" ", 1)
            synced = self._record / f"{inode}.bytes"
            (self.folder / name).hardlink_to(self._record / f"{inode}.link")
            (self.folder / name).write_bytes(synced.read_bytes() if synced.exists() else b"")
        return {name for name, _ in before.items() ^ self.contents().items()}
