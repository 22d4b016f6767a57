"""The page: thin adapters between the table in `hearts.app` and the browser."""
