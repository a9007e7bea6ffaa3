def gagne(plateau):
    """Dit si toutes les cases du plateau sont allumées.

    >>> gagne([[1, 1], [1, 1]])
    True
    >>> gagne([[1, 1], [1, 0]])
    False
    """
    ...


# Tests
print(gagne([[1, 1], [1, 1]]))
print(gagne([[1, 1], [1, 0]]))
