def voisines(i, j):
    """List cell (i, j) and its neighbours, in any order.

    >>> sorted(voisines(2, 2))
    [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2)]
    >>> sorted(voisines(1, 0))
    [(0, 0), (1, 0), (1, 1), (2, 0)]
    """
    ...


# Tests
print(voisines(2, 2))
print(voisines(1, 0))
