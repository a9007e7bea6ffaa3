from recre.source.parsing import parse
from recre.source.slicing import needed_for

PROGRAM = """\
import time
COTE = LARGEUR // 5
SENS = []
for pas in (-1, 1): SENS.append(pas)
def regle():
    global MARGE
    MARGE = 2
regle()
def f(plateau): return [COTE * k + MARGE for k in SENS], plateau, time
plateau = k = input()
time.sleep(9)
print(f(plateau))
"""


def test_only_what_a_function_depends_on_is_kept():
    kept, names = needed_for(["f"], parse(PROGRAM).statements)
    assert [statement.lines[0] for statement in kept] == [1, 2, 3, 4, 5, 8, 9]
    assert "LARGEUR" in names and "plateau" not in names
