"""A backup every day, or as often as the operator says."""
