"""Checks a race's record offline, trusting nothing in it."""
