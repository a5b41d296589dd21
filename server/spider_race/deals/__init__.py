"""Proven deals: the pool, and the worker process that searches for wins."""
