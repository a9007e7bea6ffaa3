"""Searches for the fewest edits that make a student's own code right."""
