"""The rules of a room and its races. Pure: `now` is an argument, in milliseconds."""
