ALTER TABLE players ADD COLUMN name_is_fixed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entrants ADD COLUMN held TEXT;
ALTER TABLE entrants ADD COLUMN is_checked BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE dailies ADD COLUMN regulars INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN has_history BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE rating_history ADD COLUMN rival TEXT;
ALTER TABLE rating_history ADD COLUMN rated_at BIGINT;
ALTER TABLE rating_history ADD COLUMN gain FLOAT NOT NULL DEFAULT 0;
ALTER TABLE rating_history ADD COLUMN narrowing FLOAT NOT NULL DEFAULT 1;
ALTER TABLE rating_history ADD COLUMN is_earned BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE rating_history ADD COLUMN is_void BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE tournament_games ADD COLUMN held TEXT;

CREATE INDEX rating_history_in_order ON rating_history (player, suits, number);
CREATE INDEX tournament_games_held ON tournament_games (tournament) WHERE held IS NOT NULL;
CREATE INDEX races_by_end ON races (ended_at, id) WHERE ended_at IS NOT NULL;

CREATE TABLE holds (
    race       TEXT NOT NULL REFERENCES races (id),
    player     TEXT NOT NULL REFERENCES players (id),
    reason     TEXT NOT NULL,
    evidence   TEXT NOT NULL,
    held_at    BIGINT NOT NULL,
    asked_at   BIGINT,
    is_decided BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player, race)
);
CREATE INDEX holds_undecided ON holds (held_at) WHERE NOT is_decided;

CREATE TABLE positions (
    fingerprint BIGINT PRIMARY KEY,
    race        TEXT NOT NULL,
    player      TEXT NOT NULL,
    ended_at    BIGINT NOT NULL
);
CREATE INDEX positions_by_age ON positions (ended_at);

CREATE TABLE luck (
    player TEXT PRIMARY KEY REFERENCES players (id),
    luck   FLOAT NOT NULL
);

CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id),
    hash   TEXT NOT NULL UNIQUE
);

CREATE TABLE reports (
    reporter TEXT NOT NULL REFERENCES players (id),
    player   TEXT NOT NULL,
    race     TEXT NOT NULL,
    name     TEXT NOT NULL,
    note     TEXT NOT NULL,
    made_at  BIGINT NOT NULL,
    PRIMARY KEY (reporter, player, race)
);
CREATE INDEX reports_by_player ON reports (player, race);

CREATE TABLE operator_keys (
    hash       TEXT PRIMARY KEY,
    is_link    BOOLEAN NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE operator_log (
    id      TEXT PRIMARY KEY,
    done_at BIGINT NOT NULL,
    origin  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    player  TEXT NOT NULL,
    detail  TEXT NOT NULL
);
CREATE INDEX operator_log_by_age ON operator_log (done_at);

CREATE TABLE site_rules (
    one  INTEGER PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE backups (
    made_at BIGINT PRIMARY KEY,
    file    TEXT NOT NULL,
    problem TEXT
);

UPDATE rating_history SET
    rival = (
        SELECT min(entrants.player) FROM entrants
        WHERE entrants.race = rating_history.race AND entrants.player <> rating_history.player
    ),
    rated_at = (SELECT ended_at FROM races WHERE races.id = rating_history.race),
    gain = mu - coalesce((
        SELECT max(earlier.mu) FROM rating_history AS earlier
        WHERE earlier.player = rating_history.player AND earlier.suits = rating_history.suits
        AND earlier.number = rating_history.number - 1
    ), 25);
