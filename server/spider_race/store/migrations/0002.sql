-- An attempt's phase is its race's.
DROP INDEX attempts_under_way;
ALTER TABLE attempts DROP COLUMN phase;
