"""The operator's commands: rename a player, ban one, strike a result."""
