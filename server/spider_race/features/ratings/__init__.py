"""Ratings, which follow the places of rated races, and the ladder."""
