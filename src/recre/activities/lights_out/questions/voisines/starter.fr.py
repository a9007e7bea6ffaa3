def voisines(i, j):
    """Liste la case (i, j) et ses voisines, dans n'importe quel ordre.

    >>> sorted(voisines(2, 2))
    [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2)]
    >>> sorted(voisines(1, 0))
    [(0, 0), (1, 0), (1, 1), (2, 0)]
    """
    ...


# Tests
print(voisines(2, 2))
print(voisines(1, 0))
