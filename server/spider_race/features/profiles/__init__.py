"""A player's page, and the download of their data."""
