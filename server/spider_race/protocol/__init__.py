"""What crosses the wire, in both directions. Pure."""
