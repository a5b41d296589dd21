"""One folder for each feature, with its service, queries, routes and rules."""
