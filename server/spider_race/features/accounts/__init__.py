"""Players and their tokens: making, renaming, moving and deleting one."""
