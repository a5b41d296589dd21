"""Loads a server through real sockets, and measures what that costs it."""
