"""The check that holds each folder's SQL to the owners in schema.sql."""

import pytest

from scripts.check_tables import faults_in

SCHEMA = """
-- ======== Owner: store ========
CREATE TABLE entrants (race TEXT);

-- Offered to: everybody.
CREATE VIEW results AS SELECT race FROM entrants;

-- ======== Owner: daily ========
-- Offered to: clubs.
CREATE TABLE attempts (day TEXT);
"""
ALLOWED = {
    "store/races.py": 'SQL = "DELETE FROM entrants"',
    "features/clubs/boards.py": 'SQL = "SELECT * FROM attempts JOIN results USING (race)"',
}


def faults_of(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source)
    return [fault.split(": ")[1] for fault in faults_in(folder, SCHEMA)]


@pytest.mark.parametrize(
    ("source", "faults"),
    [
        ('SQL = "SELECT * FROM results"', []),
        ('SQL = f"SELECT {COLUMNS} FROM entrants"', ["entrants is not offered to clubs"]),
        ('SQL = "SELECT * FROM results JOIN entrants"', ["entrants is not offered to clubs"]),
        ('SQL = "UPDATE attempts SET day = $1"', ["only daily may write attempts"]),
        ('SQL = "DELETE FROM attempts"', ["only daily may write attempts"]),
        ('SQL = "INSERT INTO attempts VALUES ($1)"', ["only daily may write attempts"]),
        ('SQL = upsert("attempts", "day", "suits")', ["only daily may write attempts"]),
    ],
)
def test_a_folder_may_only_read_what_it_is_offered(tmp_path, source, faults):
    assert faults_of(tmp_path, ALLOWED | {"features/clubs/more.py": source}) == faults


def test_an_offer_that_nobody_takes_is_a_fault(tmp_path):
    files = {"features/clubs/boards.py": 'SQL = "SELECT * FROM results"'}
    assert faults_of(tmp_path, files) == ["attempts is offered to clubs, which doesn't read it"]
