"""Runs a student's statements step by step, within a budget, and records what they do."""
