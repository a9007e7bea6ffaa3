def inverse(plateau, i, j):
    """Allume la case (i, j) si elle est éteinte, l'éteint sinon.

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
