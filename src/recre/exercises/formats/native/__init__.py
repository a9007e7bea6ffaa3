"""Récré's own format: a folder with an `activity.toml`."""
