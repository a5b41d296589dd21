"""Tournaments: rounds in heats, and sprints."""
