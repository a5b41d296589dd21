"""With this folder on PYTHONPATH, a server acknowledges moves that aren't on disk yet."""

import sqlite3

import asyncpg

_connect_sqlite, _connect_postgres = sqlite3.connect, asyncpg.connect


def _ignore_synchronous(action, name, *_):
    is_it = (action, name) == (sqlite3.SQLITE_PRAGMA, "synchronous")
    return sqlite3.SQLITE_IGNORE if is_it else sqlite3.SQLITE_OK


def _connect_with_synchronous_off(*arguments, **options):
    connection = _connect_sqlite(*arguments, **options)
    connection.execute("PRAGMA synchronous = OFF")
    connection.set_authorizer(_ignore_synchronous)
    return connection


def _connect_with_default_synchronous_commit(*arguments, server_settings, **options):
    kept = {name: value for name, value in server_settings.items() if name != "synchronous_commit"}
    return _connect_postgres(*arguments, server_settings=kept, **options)


sqlite3.connect = _connect_with_synchronous_off
asyncpg.connect = _connect_with_default_synchronous_commit
