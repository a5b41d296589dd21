"""Spider Race. Only `spider_race.client` is public."""

__version__ = "0.1.0"
