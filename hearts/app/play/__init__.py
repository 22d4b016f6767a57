"""What every feature plays with: the context, activities, and the session that runs them."""
