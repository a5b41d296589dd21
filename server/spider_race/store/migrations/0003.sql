ALTER TABLE ghosts ADD source_race TEXT REFERENCES races (id);
CREATE INDEX analyses_by_player ON analyses (player, race);
