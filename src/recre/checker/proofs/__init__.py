"""Judges a proof, at the level that was asked: to order, to complete, to calculate or to write."""
