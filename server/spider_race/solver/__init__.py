"""A search for a win that sees every card. It can prove a deal winnable, but never lost."""
