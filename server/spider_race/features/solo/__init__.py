"""Rooms for one: practice, and challenges against the ghosts of a finished race."""
