"""Hints and the review. Nothing here is imported until the table is playable."""
