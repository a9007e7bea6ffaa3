def init_plateau(n):
    """Return a board of n rows and n columns, all off.

    >>> init_plateau(2)
    [[0, 0], [0, 0]]
    >>> init_plateau(3)
    [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
    """
    ...


# Tests
print(init_plateau(2))
print(init_plateau(3))
