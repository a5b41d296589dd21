"""SQLite and PostgreSQL behind one interface, and what we keep in them."""
