def gagne(plateau):
    """Tell whether every cell of the board is on.

    >>> gagne([[1, 1], [1, 1]])
    True
    >>> gagne([[1, 1], [1, 0]])
    False
    """
    ...


# Tests
print(gagne([[1, 1], [1, 1]]))
print(gagne([[1, 1], [1, 0]]))
