"""Plays, grades and reviews by the visible cards alone. Pure, and too slow for the event loop."""
