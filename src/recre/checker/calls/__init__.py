"""Judges a function by calling it and the solution's on the same arguments."""
