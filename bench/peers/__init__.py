"""The servers that Spider Race is compared with."""
