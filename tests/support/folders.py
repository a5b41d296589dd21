"""Folders that last as long as the tests do."""

import tempfile

_all = tempfile.TemporaryDirectory(prefix="spider-race-tests-")


def new_folder():
    return tempfile.mkdtemp(dir=_all.name)
