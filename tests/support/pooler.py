"""PgBouncer, in front of a PostgreSQL of the tests."""

import asyncio
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory

from tests.support.programs import IS_ROOT, free_port, required

SETTINGS = """
[databases]
* = host=127.0.0.1 port={postgres} user=spider
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
log_connections = 0
log_disconnections = 0
"""


@asynccontextmanager
async def through_pgbouncer(postgres, db, mode):
    """Gives the address of that database."""
    found = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    program = required(found, "PgBouncer", "apt install pgbouncer, or brew install pgbouncer")
    port = free_port()
    with TemporaryDirectory() as folder:
        file = Path(folder, "pgbouncer.ini")
        settings = SETTINGS.format(postgres=postgres.port, port=port, mode=mode)
        await asyncio.to_thread(file.write_text, settings)
        user = ["--user=nobody"] if IS_ROOT else []
        process = await asyncio.create_subprocess_exec(program, *user, file, stderr=PIPE)
        try:
            while b"process up" not in (line := await process.stderr.readline()):
                assert line
            yield db.replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()
            await process.wait()
