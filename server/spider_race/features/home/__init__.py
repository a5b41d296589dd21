"""What a returning player sees first: their games, and the answers to their challenges."""
