"""Clubs: the daily among members, a season each month, and races of their own."""
