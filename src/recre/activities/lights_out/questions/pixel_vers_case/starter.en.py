def pixel_vers_case(x, y):
    """Return the cell (row, column) in which pixel (x, y) falls.

    >>> pixel_vers_case(3, 4)
    (0, 0)
    >>> pixel_vers_case(100, 4)
    (0, 1)
    """
    ...


# Tests
print(pixel_vers_case(3, 4))
print(pixel_vers_case(100, 4))
