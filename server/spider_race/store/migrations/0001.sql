-- Format 1, from which the later steps start. Together they give the tables of any older format.
CREATE TABLE schema_version (
    version INTEGER NOT NULL
);
INSERT INTO schema_version (version) VALUES (1);
CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    banned     BOOLEAN NOT NULL DEFAULT FALSE,
    deleted    BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE TABLE tokens (
    hash   TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players (id)
);
CREATE INDEX tokens_by_player ON tokens (player);
CREATE TABLE runs (
    id          TEXT PRIMARY KEY,
    lease_until BIGINT
);
CREATE TABLE owners (
    thing TEXT PRIMARY KEY,
    run   TEXT NOT NULL
);
CREATE INDEX owners_by_run ON owners (run);
CREATE TABLE journal (
    run       TEXT NOT NULL,
    uptime_ms BIGINT NOT NULL,
    actions   TEXT NOT NULL
);
CREATE TABLE rooms (
    id          TEXT PRIMARY KEY,
    invite      TEXT NOT NULL,
    host        TEXT REFERENCES players (id),
    locked      BOOLEAN NOT NULL,
    race_number INTEGER NOT NULL,
    changed_at  BIGINT NOT NULL
);
CREATE INDEX rooms_by_invite ON rooms (invite);
CREATE TABLE seats (
    room     TEXT NOT NULL REFERENCES rooms (id),
    player   TEXT NOT NULL REFERENCES players (id),
    position INTEGER NOT NULL,
    plays    BOOLEAN NOT NULL,
    ready    BOOLEAN NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX seats_by_player ON seats (player);
CREATE TABLE kicks (
    room   TEXT NOT NULL REFERENCES rooms (id),
    player TEXT NOT NULL REFERENCES players (id),
    PRIMARY KEY (room, player)
);
CREATE INDEX kicks_by_player ON kicks (player);
CREATE TABLE races (
    id         TEXT PRIMARY KEY,
    room       TEXT NOT NULL REFERENCES rooms (id),
    number     INTEGER NOT NULL,
    phase      TEXT NOT NULL,
    kind       TEXT NOT NULL,
    suits      INTEGER NOT NULL,
    options    TEXT NOT NULL,
    source     TEXT,
    seed       TEXT,
    cards      TEXT NOT NULL,
    proof      TEXT NOT NULL,
    solution   TEXT,
    chosen     BOOLEAN NOT NULL,
    run        TEXT,
    origin_ms  BIGINT,
    stopped_ms BIGINT,
    changed_at BIGINT NOT NULL,
    UNIQUE (room, number)
);
CREATE INDEX races_with_a_running_clock ON races (run) WHERE run IS NOT NULL;
CREATE INDEX stranded_races ON races (room)
    WHERE run IS NULL AND phase IN ('countdown', 'running') AND kind <> 'practice';
CREATE INDEX lobbies_by_age ON races (changed_at) WHERE phase = 'lobby' AND number = 1;
CREATE INDEX races_by_source ON races (source) WHERE source IS NOT NULL;
CREATE INDEX matches_by_age ON races (suits, changed_at) WHERE kind = 'match';
CREATE TABLE entrants (
    race     TEXT NOT NULL REFERENCES races (id),
    player   TEXT NOT NULL REFERENCES players (id),
    position INTEGER NOT NULL,
    status   TEXT NOT NULL,
    place    INTEGER,
    time_ms  BIGINT,
    score    INTEGER,
    standing TEXT,
    struck   BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (race, player)
);
CREATE INDEX entrants_by_player ON entrants (player);
CREATE TABLE ghosts (
    race     TEXT NOT NULL REFERENCES races (id),
    id       TEXT NOT NULL,
    position INTEGER NOT NULL,
    timeline TEXT NOT NULL,
    resigns  BOOLEAN NOT NULL,
    end_ms   BIGINT NOT NULL,
    source   TEXT REFERENCES players (id),
    pace     TEXT,
    PRIMARY KEY (race, id)
);
CREATE TABLE timelines (
    race      TEXT NOT NULL,
    player    TEXT NOT NULL,
    first_seq INTEGER NOT NULL,
    last_seq  INTEGER NOT NULL,
    actions   TEXT NOT NULL,
    PRIMARY KEY (race, player, first_seq)
);
CREATE TABLE events (
    race    TEXT NOT NULL REFERENCES races (id),
    number  INTEGER NOT NULL,
    time_ms BIGINT NOT NULL,
    kind    TEXT NOT NULL,
    player  TEXT NOT NULL,
    PRIMARY KEY (race, number)
);
CREATE TABLE pool (
    seed     TEXT PRIMARY KEY,
    suits    INTEGER NOT NULL,
    solution TEXT NOT NULL,
    run      TEXT
);
CREATE TABLE analyses (
    race     TEXT NOT NULL REFERENCES races (id),
    player   TEXT NOT NULL REFERENCES players (id),
    keep     INTEGER NOT NULL,
    solution TEXT,
    PRIMARY KEY (race, player)
);
CREATE TABLE dailies (
    day      TEXT NOT NULL,
    suits    INTEGER NOT NULL,
    seed     TEXT NOT NULL,
    solution TEXT NOT NULL,
    entrants INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (day, suits)
);
CREATE TABLE attempts (
    day      TEXT NOT NULL,
    suits    INTEGER NOT NULL,
    player   TEXT NOT NULL REFERENCES players (id),
    room     TEXT NOT NULL REFERENCES rooms (id),
    race     TEXT NOT NULL REFERENCES races (id),
    phase    TEXT NOT NULL,
    by_time  BIGINT,
    by_score BIGINT,
    struck   BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player, day, suits)
);
CREATE INDEX attempts_by_time ON attempts (day, suits, by_time, player);
CREATE INDEX attempts_by_score ON attempts (day, suits, by_score, player);
CREATE INDEX attempts_by_race ON attempts (race);
CREATE INDEX attempts_under_way ON attempts (day, suits) WHERE phase = 'running';
CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players (id),
    suits  INTEGER NOT NULL,
    mu     FLOAT NOT NULL,
    sigma  FLOAT NOT NULL,
    races  INTEGER NOT NULL,
    PRIMARY KEY (player, suits)
);
CREATE INDEX ratings_by_mu ON ratings (suits, mu);
CREATE TABLE rating_history (
    player TEXT NOT NULL REFERENCES players (id),
    suits  INTEGER NOT NULL,
    number INTEGER NOT NULL,
    race   TEXT NOT NULL REFERENCES races (id),
    mu     FLOAT NOT NULL,
    PRIMARY KEY (player, race)
);
CREATE TABLE orders (
    id       TEXT PRIMARY KEY,
    kind     TEXT NOT NULL,
    player   TEXT NOT NULL,
    detail   TEXT NOT NULL,
    given_at BIGINT NOT NULL
);
