-- An attempt's phase is its race's.
DROP INDEX attempts_under_way;
ALTER TABLE attempts DROP COLUMN phase;

-- What the server has to look up about a kind of room is in columns.
ALTER TABLE races ADD clock_waits BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE races ADD seal TEXT;
UPDATE races SET clock_waits = TRUE WHERE kind = 'practice';
UPDATE races SET seal =
    (SELECT 'daily ' || day || ' ' || attempts.suits FROM attempts WHERE race = races.id)
    WHERE kind = 'daily';
DROP INDEX stranded_races;
CREATE INDEX stranded_races ON races (room)
    WHERE run IS NULL AND phase IN ('countdown', 'running') AND NOT clock_waits;
CREATE INDEX seals_in_force ON races (seal)
    WHERE seal IS NOT NULL AND phase IN ('countdown', 'running');

ALTER TABLE races ADD starts_at BIGINT;
CREATE INDEX scheduled_races ON races (room) WHERE phase = 'lobby' AND starts_at IS NOT NULL;

-- Format 1 knew only when a race was last written, which is the nearest that there is.
ALTER TABLE races ADD ended_at BIGINT;
UPDATE races SET ended_at = changed_at WHERE phase = 'finished';
DROP INDEX matches_by_age;
CREATE INDEX matches_by_age ON races (suits, ended_at) WHERE kind = 'match' AND ended_at IS NOT NULL;

CREATE TABLE documents (
    race TEXT PRIMARY KEY REFERENCES races (id),
    body TEXT NOT NULL  -- JSON
);

CREATE TABLE jobs (
    kind    TEXT NOT NULL,
    payload TEXT NOT NULL,  -- JSON
    tries   INTEGER NOT NULL DEFAULT 0,  -- that have failed
    due_at  BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, payload)
);
-- A server that was killed while it deleted or banned a player left their seats behind.
INSERT INTO jobs (kind, payload)
    SELECT 'unseat', '{"player":"' || id || '"}' FROM players
    WHERE (banned OR deleted) AND EXISTS (SELECT 1 FROM seats WHERE player = id);
