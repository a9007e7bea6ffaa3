import pytest
from hypothesis import given
from hypothesis import strategies as st

from recre.puzzles.lights_out import Board, format_rows, parse_board, parse_size
from recre.text import Refusal

ROWS = ["011", "100"]


@pytest.mark.parametrize(
    "text",
    [
        "011\n100",
        "\n  011  \r\n\r\n  100\r\n\r\n",
        "0 1 1\n1 0 0\n",
        "0,1,1\n1,0,0\n",
        "0;1;1;;\n1;0;0;;\n;;;;\n",
        ",0,1,1\n,1,0,0\n",
        '"0","1","1"\n"1","0","0"\n',
        "0\t1\t1\n1\t0\t0\n",
        "0\u00a01\u00a01\n1\u00a00\u00a00\n",
        "[[0, 1, 1], [1, 0, 0]]",
        "plateau = [\n    [0, 1, 1],  # haut\n    [1, 0, 0],\n]\n",
        "plateau: list[list[int]] = [[0, 1, 1],\n [1, 0, 0]]",
        "((False, True, True), (True, False, False))",
        "array([[0, 1, 1],\n       [1, 0, 0]])",
        "[[0. 1. 1.]\n [1. 0. 0.]]",
        "0.000e+00 1.000e+00 1.000e+00\n1.000e+00 0.000e+00 0.000e+00",
        '["011", "100"]',
        '[\n  "011",\n  "100"\n]',
        "[\n [\n  0,\n  1,\n  1\n ],\n [\n  1,\n  0,\n  0\n ]\n]",
        "[[0 1\n  1]\n [1 0\n  0]]",
        "011 100",
        "011,100",
        "Plateau 1\n=========\n\n011\n100",
        "Exercice 10 (0 = éteint, 1 = allumé)\n011\n100",
        "2x3\n011\n100",
        "n = 3\n011\n100",
        "a,b,c\n0,1,1\n1,0,0",
        "# 111\n011\n100",
        "+---+---+---+\n| 0 | 1 | 1 |\n+---+---+---+\n| 1 | 0 | 0 |\n+---+---+---+",
    ],
)
def test_a_board_is_read_as_people_type_it(text):
    assert format_rows(parse_board(text)) == ROWS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n011\n\n10\n111", "Line 4 has 2 cells, but line 2 has 3."),
        ("[[0, 1, 1], [1, 0]]", "Line 1: row 2 has 2 cells, but the first has 3."),
        ('["01", "10",\n "11", "0"]', "Line 2 has 1 cell, but line 1 has 2."),
        ("011\n120", "Line 2 holds `2`"),
        ("O11\n100", "Line 1 holds `O`"),
        ("0 1 x\n1 0 0", "Line 1 holds `x`"),
        ("1x0\n100", "Line 1 holds `x`"),
        ("0 1 oui\n1 0 0", "Line 1 holds `o`"),
        ("NaN,1\n1,0", "Line 1 holds `N`"),
        ("#DIV/0!,1\n1,0", "Line 1 holds `#`"),
        ("0b11\n100", "Line 1 holds `b`"),
        ("0_1\n100", "Line 1 holds `_`"),
        ("011\n0\x071", "Line 2 holds `U+0007`"),
        ("011\n100\nsecond board\n111", "Line 3 holds `s`"),
        ("1,,1\n1,,1", "Line 1 has an empty cell"),
        ("1,,\n,1,\n,,1", "Line 2 has an empty cell"),
        ("1,0,\n0,0,\n1,1,", "Line 1 ends with an empty cell"),
        ("1;0;1;\n0;0;1;", "Line 1 ends with an empty cell"),
        ("1\t0\t\n0\t0\t\n1\t1\t", "Line 1 ends with an empty cell"),
        (",1,0\n,0,0\n,1,1", "Line 1 starts with an empty cell"),
        ("1\t\t1\n0\t\t1", "Line 1 has an empty cell"),
        ("OOOO\n1001", "Line 1 holds `O`"),
        ("Titre\no o o\n1 0 0", "Line 2 holds `o`"),
        ("O,l,I\n1,0,0", "Line 1 holds `O`"),
        ("...\n100", "Line 1 holds `.`"),
        ("□■□\n100", "Line 1 holds `□`"),
        ("01\n10\n\n11\n00", "second board seems to start on line 4"),
        ("0110\n1001\n\n1111\n0000", "second board seems to start on line 4"),
        ("01\n10\n# autre\n11\n00", "second board seems to start on line 4"),
        ("01\n10\n---\n11\n00", "second board seems to start on line 4"),
        ("0,1\n1,0\n,\n1,1\n0,0", "second board seems to start on line 4"),
        ("01\n\n10\n\n\n11\n\n00", "second board seems to start on line 6"),
        ("p = [[0, 1], [1, 0]]\nq = [[1, 1], [0, 0]]", "second board seems to start on line 2"),
        ("[[0, 1],\n [1, 0]]\n[[1, 1],\n [0, 0]]", "second board seems to start on line 3"),
        ("[[[0, 1], [1, 0]], [[1, 1], [0, 0]]]", "second board seems to start on line 1"),
        ("01 11\n10 00", "Line 1 has several groups"),
        ("0 1    1 1\n1 0    0 0", "Line 1 has several groups"),
        ("", "No board was found"),
        ("just words\n", "No board was found"),
        pytest.param("1" * 20_001, "from 1 to 20,000", id="too wide"),
        pytest.param("1\n" * 20_001, "from 1 to 20,000", id="too tall"),
    ],
)
def test_what_is_not_plainly_a_board_is_refused_by_its_line(text, message):
    with pytest.raises(Refusal) as refusal:
        parse_board(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "0,1,1,\n1,0,0,\n0,0,1,",
        "011,\n100,\n001",
        "011\n\n100\n001",
        "011\n\n100\n\n001",
        "[[0, 1, 1], [1, 0, 0],\n [0, 0, 1]]",
    ],
)
def test_a_square_leaves_no_doubt(text):
    assert format_rows(parse_board(text)) == [*ROWS, "001"]


@given(st.data(), st.integers(1, 6), st.integers(1, 6))
def test_each_written_form_reads_back(data, height, width):
    rows = data.draw(st.tuples(*[st.integers(0, 2**width - 1)] * height))
    board = Board(rows, width)
    spaced = "\n".join(" ".join(row) for row in format_rows(board))
    for text in ("\n".join(format_rows(board)), spaced, str(board.to_lists())):
        assert parse_board(text) == board


def test_sizes():
    texts = ["5", "4x7", "4 × 7", "4X7", "board.txt", "4x", "4x7x2"]
    assert list(map(parse_size, texts)) == [(5, 5), (4, 7), (4, 7), (4, 7), None, None, None]


@pytest.mark.parametrize("text", ["0", "-3", "3x0", "20001", pytest.param("9" * 5000, id="huge")])
def test_sizes_past_the_limits_are_refused(text):
    with pytest.raises(Refusal, match="from 1 to 20,000"):
        parse_size(text)


def test_an_empty_column_is_never_left_out_in_silence():
    notes = []
    assert format_rows(parse_board("0,1,\n1,0,", note=notes.append)) == ["01", "10"]
    assert "2 rows of 2 cells" in notes[0].text("en")
