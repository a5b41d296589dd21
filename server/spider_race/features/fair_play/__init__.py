"""Holds results that are too fast, copied or too lucky, where strangers compete."""
