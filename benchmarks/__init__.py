"""Measures the opponents. Nothing here is shipped."""
