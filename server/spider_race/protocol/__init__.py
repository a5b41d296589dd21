"""The types of what is sent and received. Nothing here does any I/O."""
