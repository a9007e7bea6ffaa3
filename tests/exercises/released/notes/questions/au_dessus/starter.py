def au_dessus(notes):
    ...


# Tests
assert au_dessus([19, 15, 3, 17]) == [19, 15, 17]
