import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pytest

from spider_race.cli.database import opened
from tests.support.client import start_race
from tests.support.decks import WINNABLE
from tests.support.pooler import through_pgbouncer
from tests.support.process import ServerProcess, outcome_of
from tests.support.programs import IS_ROOT, ThrowawayPostgres


async def test_a_hosted_databases_options_work(postgres_db):
    options = "connect_timeout=10&keepalives=1&keepalives_idle=30&channel_binding=prefer"
    joint = "&" if "?" in postgres_db else "?"
    async with opened(f"{postgres_db}{joint}{options}&sslmode=disable") as database:
        assert await database.fetch("SELECT version FROM schema_version")


@pytest.mark.parametrize("option", ["channel_binding=require", "no_such_option=1"])
async def test_one_that_cannot_work_is_named(postgres_db, option):
    joint = "&" if "?" in postgres_db else "?"
    code, _, errors = await outcome_of("serve", "--port=0", "--db", postgres_db + joint + option)
    assert (code, option.partition("=")[0] in errors, "Traceback" in errors) == (1, True, False)


async def test_a_pooler_in_session_mode_works_and_still_keeps_a_second_server_out(
    postgres, postgres_db
):
    async with (
        through_pgbouncer(postgres, postgres_db, "session") as db,
        ServerProcess(db) as server,
    ):
        (ann,) = await start_race(server.url, "Ann", cards=WINNABLE.cards)
        await ann.play("deal")
        assert "another Spider Race" in (await outcome_of("serve", "--port=0", "--db", db))[2]
        await server.kill()
        await server.start()
        assert (await ann.enter(ann.room))["you"]["seq"] == 1


async def test_a_pooler_in_transaction_mode_is_refused_by_name(postgres, postgres_db):
    async with through_pgbouncer(postgres, postgres_db, "transaction") as db:
        for _ in range(2):
            code, _, errors = await outcome_of("serve", "--port=0", "--db", db)
            assert (code, "session mode" in errors) == (1, True), errors


@pytest.fixture(scope="module")
def with_tls():
    """A server whose certificate, for localhost, is its own root."""
    with TemporaryDirectory() as folder:
        key, certificate = Path(folder, "key.pem"), Path(folder, "certificate.pem")
        request = (
            "req -x509 -nodes -newkey rsa:2048 -subj /CN=x -addext subjectAltName=DNS:localhost"
        )
        command = "openssl", *request.split(), "-keyout", key, "-out", certificate
        subprocess.run(command, check=True, capture_output=True)
        for path in (folder, key) if IS_ROOT else ():
            shutil.chown(path, "nobody")
        server = ThrowawayPostgres(
            "fsync=off", "ssl=on", f"ssl_key_file={key}", f"ssl_cert_file={certificate}"
        )
        server.start()
        yield server, certificate
        server.remove()


@pytest.mark.parametrize("options", ["sslmode=verify-full", "sslrootcert=system"])
async def test_without_a_root_file_the_systems_roots_are_used(with_tls, monkeypatch, options):
    server, certificate = with_tls
    by_number = f"{await server.new_database()}?{options}"
    by_name = by_number.replace("127.0.0.1", "localhost")

    async def refusal(db):
        with pytest.raises(click.ClickException) as refused:
            async with opened(db):
                pass
        return refused.value.message

    assert "certificate verify failed" in await refusal(by_name)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert "mismatch" in await refusal(by_number)
    async with opened(by_name) as database:
        (row,) = await database.fetch("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
    assert row["ssl"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sslmode=verify-ca", "takes a file as sslrootcert"),
        ("sslmode=require&sslrootcert=system", "use verify-full"),
        ("sslmode=verify-full&sslrootcert=typo.pem", "no file typo.pem"),
        ("sslmode=verify_fool", "`sslmode` parameter must be one of"),
    ],
)
async def test_tls_options_that_cannot_work_say_what_is_needed(postgres_db, options, cause):
    code, _, errors = await outcome_of("serve", "--port=0", "--db", f"{postgres_db}?{options}")
    assert (code, cause in errors, "Traceback" in errors) == (1, True, False), errors
