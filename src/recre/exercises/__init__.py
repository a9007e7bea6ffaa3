"""What an exercise is, whatever its format, and the catalogue of those on offer."""
