"""Backups on the schedule that the operator sets."""
