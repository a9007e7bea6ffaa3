def moyenne(notes):
    ...


# Tests
assert moyenne([10, 15]) == 12.5
