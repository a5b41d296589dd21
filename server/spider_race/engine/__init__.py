"""The rules of Spider Solitaire, with no I/O."""
