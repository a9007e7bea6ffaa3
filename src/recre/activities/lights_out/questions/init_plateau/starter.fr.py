def init_plateau(n):
    """Renvoie un plateau de n lignes et n colonnes, tout éteint.

    >>> init_plateau(2)
    [[0, 0], [0, 0]]
    >>> init_plateau(3)
    [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
    """
    ...


# Tests
print(init_plateau(2))
print(init_plateau(3))
