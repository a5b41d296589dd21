"""What the operator can do, from the console or the command line, and what players report."""
