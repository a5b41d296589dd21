"""Looking back at a race: its record, its results as a file, and the coach's review."""
