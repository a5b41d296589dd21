CREATE TABLE seals (
    seal TEXT PRIMARY KEY
);

CREATE TABLE tournaments (
    id              TEXT PRIMARY KEY,
    invite          TEXT NOT NULL,
    host            TEXT NOT NULL REFERENCES players (id),
    rules           TEXT NOT NULL,
    listed          BOOLEAN NOT NULL,
    starts_at       BIGINT,
    announced_at    BIGINT NOT NULL,
    first_start     TEXT,
    empty_in_a_row  INTEGER NOT NULL,
    phase           TEXT NOT NULL,
    round           INTEGER NOT NULL,
    rounds_ended    INTEGER NOT NULL,
    clock_ms        BIGINT,
    called_limit_ms BIGINT,
    is_held         BOOLEAN NOT NULL,
    host_has_looked BOOLEAN NOT NULL,
    cancelled_by    TEXT,
    next_id         TEXT,
    ended_at        BIGINT,
    due_at          BIGINT
);
CREATE INDEX tournaments_by_invite ON tournaments (invite);
CREATE INDEX tournaments_by_host ON tournaments (host);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_listed ON tournaments (starts_at) WHERE listed AND ended_at IS NULL;

CREATE TABLE tournament_deals (
    tournament TEXT NOT NULL REFERENCES tournaments (id),
    number     INTEGER NOT NULL,
    seed       TEXT NOT NULL,
    solution   TEXT NOT NULL,
    grade      TEXT,
    PRIMARY KEY (tournament, number)
);

CREATE TABLE tournament_entrants (
    tournament TEXT NOT NULL REFERENCES tournaments (id),
    player     TEXT NOT NULL REFERENCES players (id),
    position   INTEGER NOT NULL,
    status     TEXT NOT NULL,
    place      INTEGER,
    points     INTEGER,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX tournament_entrants_by_player ON tournament_entrants (player);

CREATE TABLE tournament_games (
    tournament TEXT NOT NULL REFERENCES tournaments (id),
    player     TEXT NOT NULL REFERENCES players (id),
    number     INTEGER NOT NULL,
    room       TEXT NOT NULL,
    begun_ms   BIGINT,
    cleared    INTEGER,
    hidden     INTEGER,
    at_ms      BIGINT,
    is_missed  BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (tournament, player, number)
);
CREATE INDEX tournament_games_by_player ON tournament_games (player);
