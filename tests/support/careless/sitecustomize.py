"""With this folder on PYTHONPATH, a server acknowledges moves that aren't on disk yet."""

from spider_race.store import postgres
from spider_race.store.sqlite_watch import FileWatch

_begin = FileWatch.begin


def _begin_with_synchronous_off(watch, writer):
    """Only once it has started, or a cut would leave a database that doesn't even open."""
    _begin(watch, writer)
    writer.execute("PRAGMA synchronous = OFF")


FileWatch.begin = _begin_with_synchronous_off
del postgres._WRITER_SETTINGS["synchronous_commit"]
