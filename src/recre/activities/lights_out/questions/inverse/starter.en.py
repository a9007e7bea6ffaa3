def inverse(plateau, i, j):
    """Turn cell (i, j) on if it is off, and off if it is on.

    >>> plateau = [[0, 1], [1, 1]]
    >>> inverse(plateau, 0, 0)
    >>> plateau
    [[1, 1], [1, 1]]
    >>> inverse(plateau, 1, 0)
    >>> plateau
    [[1, 1], [0, 1]]
    """
    ...


# Tests
plateau = [[0, 1], [1, 1]]
inverse(plateau, 0, 0)
print(plateau)
inverse(plateau, 1, 0)
print(plateau)
