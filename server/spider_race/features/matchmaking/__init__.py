"""Quick match: two strangers who want the same suit mode get a rated race."""
