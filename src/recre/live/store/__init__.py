"""All that a class keeps, as functions over its database."""
