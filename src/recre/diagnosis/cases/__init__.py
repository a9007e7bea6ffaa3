"""The calls that a teacher's tests make, the fair inputs around them, and the smallest to fail."""
