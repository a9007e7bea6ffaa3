"""Judges an answer by a suite of asserts, run after it in the same variables."""
