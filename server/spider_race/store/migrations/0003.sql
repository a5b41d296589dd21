ALTER TABLE ghosts ADD source_race TEXT REFERENCES races (id);
