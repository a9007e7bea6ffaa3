"""The one way in which a command changes a user's folder: alone, and wholly or not at all."""
