from recre.checker import compare


def check_moyenne(attempt):
    return compare(attempt, [[12], [10, 15], [8, 20, 11], [0, 0, 7, 19.5]])


def check_au_dessus(attempt):
    return compare(attempt, [[12], [8, 14], [10, 12, 14], [19, 15, 3, 17], [4, 2, 9]])
