"""Tells a teacher whether an exercise's checks tell right answers from wrong ones."""
