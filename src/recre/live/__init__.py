"""A live class: one SQLite file, and the routes to it. No student's code is run here."""
