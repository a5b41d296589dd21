"""Rooms that a player hosts: making, joining and listing them, and their series."""
