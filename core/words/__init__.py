"""Sentences, printed numbers and tables, computed from the data."""
