CREATE TABLE hidden_names (
    room   TEXT NOT NULL REFERENCES rooms (id),
    player TEXT NOT NULL REFERENCES players (id),
    leaves BOOLEAN NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX hidden_names_by_player ON hidden_names (player);

CREATE TABLE site (
    one INTEGER PRIMARY KEY,
    id  TEXT NOT NULL
);

-- Deals that nobody has had yet make way for graded ones.
DELETE FROM pool;
ALTER TABLE pool ADD COLUMN grade TEXT;
ALTER TABLE races ADD COLUMN grade TEXT;
ALTER TABLE dailies ADD COLUMN grade TEXT;

CREATE TABLE reviews (
    race     TEXT NOT NULL REFERENCES races (id),
    player   TEXT NOT NULL,
    accuracy FLOAT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (race, player)
);
CREATE INDEX reviews_by_player ON reviews (player, race);
