"""Development commands that the Makefile runs."""
