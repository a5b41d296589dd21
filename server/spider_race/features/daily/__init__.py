"""The daily challenge: one deal for each UTC day and suit mode, and one attempt each."""
