def pixel_vers_case(x, y):
    """Renvoie la case (ligne, colonne) où tombe le pixel (x, y).

    >>> pixel_vers_case(3, 4)
    (0, 0)
    >>> pixel_vers_case(100, 4)
    (0, 1)
    """
    ...


# Tests
print(pixel_vers_case(3, 4))
print(pixel_vers_case(100, 4))
