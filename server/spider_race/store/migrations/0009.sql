-- Null was the default, so it can't be told from a choice.
UPDATE site_rules SET body = replace(body, '"backup_every_h":null', '"backup_every_h":24');

-- Rooms keep the rule that a null stood for.
UPDATE races SET options = replace(
    replace(options, '"listed":true,"watch":null', '"listed":true,"watch":"standings"'),
    '"watch":null', '"watch":"cards"'
) WHERE options LIKE '%"watch":null%';

CREATE TABLE passes (
    place  TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    pass   TEXT NOT NULL UNIQUE,
    PRIMARY KEY (player, place)
);
CREATE INDEX passes_by_place ON passes (place);

ALTER TABLE tokens ADD COLUMN number INTEGER NOT NULL DEFAULT 0;

ALTER TABLE tournament_entrants ADD COLUMN name_hidden BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE tournaments ADD COLUMN series TEXT;
ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

ALTER TABLE site ADD COLUMN url TEXT;

-- A sum may lack games that were played after the clock had been set back.
UPDATE tallies SET version = version + 1, body = NULL;
ALTER TABLE tallies ADD COLUMN until_at BIGINT;

CREATE TABLE opened_seals (
    seal TEXT PRIMARY KEY
);

ALTER TABLE jobs ADD COLUMN asked_by TEXT;
ALTER TABLE jobs ADD COLUMN asked_from TEXT;

-- Rooms that had pace bots get honest ones. Records keep the bots that ran.
UPDATE races SET options = replace(replace(options, '["slow"', '["novice"'), ',"slow"', ',"novice"')
WHERE options LIKE '%"slow"%';
UPDATE races SET options = replace(replace(options, '["steady"', '["regular"'), ',"steady"', ',"regular"')
WHERE options LIKE '%"steady"%';
UPDATE races SET options = replace(replace(options, '["fast"', '["expert"'), ',"fast"', ',"expert"')
WHERE options LIKE '%"fast"%';

ALTER TABLE ghosts RENAME COLUMN pace TO bot;
ALTER TABLE ghosts ADD COLUMN is_private BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE ghosts SET is_private = TRUE WHERE id LIKE 'clubmate-%';
ALTER TABLE jobs ADD COLUMN number BIGINT NOT NULL DEFAULT 0;
CREATE INDEX jobs_in_order ON jobs (number);

-- The last two replacements make a space of a tab and of a line break, as a name's check does.
INSERT INTO jobs (kind, payload, number)
SELECT 'admin command', payload, max(given_at) FROM (
    SELECT given_at, '{"kind":"' || kind || '","player":"' || player || '","detail":"'
        || replace(replace(replace(replace(detail, '\', '\\'), '"', '\"'), '	', ' '), '
', ' ') || '"}' AS payload FROM orders
) AS commands GROUP BY payload;
DROP TABLE orders;

-- Every kind had these four fields. Each keeps only its own.
UPDATE races SET options = replace(replace(replace(replace(
    options, ',"rated":false', ''), ',"day":null', ''), ',"source":null', ''), ',"tournament":null', '');
