"""What clients may send, and its validation. Pure."""
