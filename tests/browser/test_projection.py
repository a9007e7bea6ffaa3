import pytest

from recre.browser.projection import anonymous


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("# par Léa\nx = 1  # nul\n", "\nx = 1"),
        ("print('# 1', \"l'a # b\")  # c", "print('# 1', \"l'a # b\")"),
        ('def f():\n    """Fait par\n    moi."""', 'def f():\n    """…\n"""'),
        ('x = """a\n# b\n"""', 'x = """a\n# b\n"""'),
        ("def f(:\n    x = (1  # c'est faux", "def f(:\n    x = (1"),
        ("tour_de_lea = 'LÉA Marin'\nmarine = 2", "tour_de_xxx = 'xxx xxx'\nmarine = 2"),
    ],
)
def test_comments_and_names_go_and_lines_keep_their_numbers(code, shown):
    assert anonymous("fr", "Léa de Marin", [code], "") == [shown]


def test_a_name_that_the_program_needs_stays():
    code = "def tour(t):\n    return max(t) or 'Max Tour'"
    [shown] = anonymous("fr", "Max Tour", [code], given="def tour(t): ...")
    assert shown == "def tour(t):\n    return max(t) or 'xxx xxx'"
