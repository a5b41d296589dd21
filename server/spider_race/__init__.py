"""Spider Race. Only `spider_race.client` is public."""
