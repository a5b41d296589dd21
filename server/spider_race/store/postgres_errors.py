"""Sorts asyncpg's errors into outages and faults of a query."""

from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from spider_race.runtime.outages import is_write_to_closed_socket
from spider_race.store.database import ConstraintError, QueryError, StoreError

# SQLSTATE classes: unsupported feature, wrong number of rows, bad data, bad SQL, past a limit.
_FAULTS_OF_A_QUERY = ("0A", "21", "22", "42", "54")


@contextmanager
def as_query_errors() -> Iterator[None]:
    try:
        yield
    except asyncpg.IntegrityConstraintViolationError as error:
        raise ConstraintError(_first_line(error)) from None  # the other lines quote the row
    except asyncpg.InsufficientPrivilegeError:
        raise  # its SQLSTATE class is that of bad SQL, but the host must fix it
    except asyncpg.PostgresError as error:
        if error.sqlstate.startswith(_FAULTS_OF_A_QUERY):
            raise QueryError(_first_line(error)) from None
        raise
    except asyncpg.InterfaceError as error:
        # The same class reports a closed connection.
        if isinstance(error, ValueError) or "the server expects" in str(error):
            raise QueryError(_first_line(error)) from None
        raise


@contextmanager
def as_store_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise StoreError("it doesn't answer") from error
    except ConnectionRefusedError as error:
        raise StoreError("the connection was refused; is PostgreSQL running there?") from error
    except (
        OSError,
        asyncpg.PostgresError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
    ) as error:
        raise StoreError(_first_line(error)) from error
    except Exception as error:
        if is_write_to_closed_socket(error):
            raise StoreError("the connection was lost") from error
        raise


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
