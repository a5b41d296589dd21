"""The rules of Spider Solitaire. Pure."""
