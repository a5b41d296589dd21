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
