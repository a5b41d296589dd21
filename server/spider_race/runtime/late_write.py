"""What comes of writing to a socket that has closed, before its client has been told."""

# It isn't an OSError, so asyncpg and nats-py let it through. uvloop raises the first of these,
# and the `writelines` of Python 3.12 and early 3.13 the others.
LATE_WRITE_ERRORS = (RuntimeError, TypeError, AttributeError)
