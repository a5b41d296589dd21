ALTER TABLE entrants ADD COLUMN ended_at BIGINT;
ALTER TABLE reviews ADD COLUMN ended_at BIGINT;
ALTER TABLE attempts ADD COLUMN is_clean BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE tournaments ADD COLUMN club TEXT;

UPDATE entrants SET ended_at = (SELECT ended_at FROM races WHERE races.id = entrants.race);
UPDATE reviews SET ended_at = (SELECT ended_at FROM races WHERE races.id = reviews.race);
UPDATE attempts SET is_clean = TRUE WHERE EXISTS (
    SELECT 1 FROM entrants WHERE entrants.race = attempts.race AND status = 'won'
    AND standing LIKE '%"undos":0,%' AND standing LIKE '%"hints":0,%'
);

DROP INDEX entrants_by_player;
CREATE INDEX entrants_by_player ON entrants (player, ended_at, race);
CREATE INDEX reviews_by_age ON reviews (player, ended_at);
CREATE INDEX tournaments_by_club ON tournaments (club, ended_at) WHERE club IS NOT NULL;

CREATE TABLE tallies (
    player  TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    body    TEXT
);

CREATE TABLE clubs (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL,
    invite       TEXT NOT NULL UNIQUE,
    owner        TEXT,
    created_at   BIGINT NOT NULL,
    version      INTEGER NOT NULL DEFAULT 0,
    past_version INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE club_members (
    club      TEXT NOT NULL REFERENCES clubs (id),
    player    TEXT NOT NULL REFERENCES players (id),
    joined_at BIGINT NOT NULL,
    left_at   BIGINT,
    PRIMARY KEY (club, player, joined_at)
);
CREATE UNIQUE INDEX club_members_now ON club_members (club, player) WHERE left_at IS NULL;
CREATE INDEX clubs_without_members ON clubs (id) WHERE owner IS NULL;
CREATE INDEX club_members_by_player ON club_members (player);

CREATE TABLE club_seasons (
    club      TEXT NOT NULL REFERENCES clubs (id),
    suits     INTEGER NOT NULL,
    month     TEXT NOT NULL,
    version   INTEGER NOT NULL DEFAULT 0,
    champions TEXT,
    results   TEXT NOT NULL,
    PRIMARY KEY (club, suits, month)
);

CREATE TABLE club_rooms (
    club      TEXT NOT NULL REFERENCES clubs (id),
    room      TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    PRIMARY KEY (club, room)
);

CREATE TABLE daily_bands (
    day      TEXT NOT NULL,
    suits    INTEGER NOT NULL,
    board    TEXT NOT NULL,
    shift    INTEGER NOT NULL,
    band     BIGINT NOT NULL,
    attempts INTEGER NOT NULL,
    PRIMARY KEY (day, suits, board, shift, band)
);
INSERT INTO daily_bands (day, suits, board, shift, band, attempts)
SELECT day, suits, 'by_time', shift, by_time >> shift, count(*)
FROM attempts, (SELECT 32 AS shift UNION ALL SELECT 16 AS shift UNION ALL SELECT 8 AS shift) AS shifts
WHERE by_time IS NOT NULL GROUP BY day, suits, shift, by_time >> shift;
INSERT INTO daily_bands (day, suits, board, shift, band, attempts)
SELECT day, suits, 'by_score', shift, by_score >> shift, count(*)
FROM attempts, (SELECT 8 AS shift UNION ALL SELECT 0 AS shift) AS shifts
WHERE by_score IS NOT NULL GROUP BY day, suits, shift, by_score >> shift;
