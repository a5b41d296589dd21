"""Several nodes as one server: PostgreSQL says who owns what, and NATS carries the traffic."""
