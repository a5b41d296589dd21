"""What a returning player sees first: their games, recent rooms and tournaments."""
