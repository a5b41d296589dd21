"""Spider Race. Every module is private: the docs name what is public."""
