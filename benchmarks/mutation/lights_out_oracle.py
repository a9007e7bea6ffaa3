"""Decides a Lights Out answer by brute force, in each accepted reading."""

import random
from collections.abc import Callable
from copy import deepcopy
from itertools import product
from typing import Any

from benchmarks.mutation.leash import holds, leashed, load
from benchmarks.mutation.paper import QUIT, OutOfEvents, Paper, board_on, has_grid

CELLS = list(product(range(5), range(5)))
CONSTANTS = {"LARGEUR": 400, "HAUTEUR": 400, "NB_CASES": 5}

Board = list[list[int]]


def is_right(question: str, source: str) -> bool:
    test: Callable[[str], bool] = globals()[f"_{question}"]
    return holds(lambda: test(source))


def _function(source: str, name: str, **provided: Any) -> Callable[..., Any]:
    function = load(source, CONSTANTS | provided)[name]

    def call(*arguments: Any) -> Any:
        with leashed():
            return function(*arguments)

    return call


def _near(i: int, j: int, distances: tuple[int, ...] = (0, 1)) -> list[tuple[int, int]]:
    return [(k, m) for k, m in CELLS if abs(k - i) + abs(m - j) in distances]


def _flip(board: Board, cells: list[tuple[int, int]]) -> Board:
    return [[board[i][j] ^ ((i, j) in cells) for j in range(5)] for i in range(5)]


def _uniform(value: int, size: int = 5) -> Board:
    return [[value] * size for _ in range(size)]


def _some_boards(count: int) -> list[Board]:
    chance = random.Random(7)
    mixed = [[[chance.randrange(2) for _ in range(5)] for _ in range(5)] for _ in range(count)]
    return [_uniform(0), _uniform(1), *mixed]


def _init_plateau(source: str) -> bool:
    function = _function(source, "init_plateau")
    boards = ((n, function(n)) for n in range(1, 16))
    return all(board == _uniform(0, n) and len(set(map(id, board))) == n for n, board in boards)


def _gagne(source: str) -> bool:
    function = _function(source, "gagne")
    for n in range(1, 9):
        every = product((0, 1), repeat=n * n) if n <= 3 else ()
        one_off = ([int(k != off) for k in range(n * n)] for off in range(-1, n * n))
        for flat in (*every, *one_off):
            board = [list(flat[k : k + n]) for k in range(0, n * n, n)]
            if function(given := deepcopy(board)) != all(flat) or given != board:
                return False
    return True


def _pixel_vers_case(source: str) -> bool:
    function = _function(source, "pixel_vers_case")
    pixels = [(v, w) for u in range(400) for v, w in ((u, u * 37 % 400), (u * 53 % 400, u))]
    answers = [list(function(x, y)) for x, y in pixels]
    whole = all(isinstance(number, int) for answer in answers for number in answer)
    cells = [[y // 80, x // 80] for x, y in pixels]
    return whole and answers in (cells, [cell[::-1] for cell in cells])


def _voisines(source: str) -> bool:
    function = _function(source, "voisines")
    answers = [sorted(map(tuple, function(*cell))) for cell in CELLS]
    whole = all(isinstance(k, int) for answer in answers for cell in answer for k in cell)
    readings = ([_near(*cell, distances) for cell in CELLS] for distances in ((0, 1), (1,)))
    return whole and answers in readings


def _inverse(source: str) -> bool:
    def flips(helper: tuple[int, ...], distances: tuple[int, ...]) -> bool:
        function = _function(source, "inverse", voisines=lambda i, j: _near(i, j, helper))
        for board, cell in product(_some_boards(4), CELLS):
            function(given := deepcopy(board), *cell)
            if given != _flip(board, _near(*cell, distances)):
                return False
        return True

    readings = product(((0, 1), (1,)), ((0,), (0, 1)))
    return any(holds(lambda reading=reading: flips(*reading)) for reading in readings)


def _dessine_plateau(source: str) -> bool:
    boards, images = _some_boards(10), []
    for board in boards:
        paper = Paper()
        paper.cree_fenetre(400, 400)
        _function(source, "dessine_plateau", **paper.functions())(given := deepcopy(board))
        assert given == board
        images.append(paper.image)
    mirrored = [[list(column) for column in zip(*board, strict=True)] for board in boards]
    return list(map(board_on, images)) in (boards, mirrored) and all(map(has_grid, images[:2]))


def _partie(source: str) -> bool:
    # This is not the solution that the checker plays, and its order is shuffled.
    rows = ("11000", "11011", "00111", "01110", "01101")
    winning = [(i, j) for i, j in CELLS if rows[i][j] == "1"]
    random.Random(3).shuffle(winning)
    return all(_plays(source, presses) for presses in (CELLS, winning, CELLS[3:6])) and (
        _ignores_other_events(source)
    )


def _ignores_other_events(source: str) -> bool:
    others = [("Touche", 250, 90), ("ClicDroit", 90, 330)]
    paper = Paper([*others, ("ClicGauche", 17, 61), *others, QUIT, QUIT])
    load(source, CONSTANTS | paper.functions() | _right_functions(paper))
    dark = _uniform(0)
    return list(map(board_on, paper.shown[:6])) == [dark] * 3 + [_flip(dark, _near(0, 0))] * 3


def _plays(source: str, presses: list[tuple[int, int]]) -> bool:
    boards = [_uniform(0)]
    for cell in presses:
        boards.append(_flip(boards[-1], _near(*cell)))
    won = boards[-1] == _uniform(1)
    clicks = [("ClicGauche", 80 * j + 17, 80 * i + 61) for i, j in presses]
    # Once it is won or closed, the game may wait to be closed, but must not take this click.
    paper = Paper([*clicks, *[QUIT] * (not won), ("ClicGauche", 200, 200), QUIT])
    try:
        load(source, CONSTANTS | paper.functions() | _right_functions(paper))
    except OutOfEvents:
        return False
    seen = list(map(board_on, paper.shown))
    watched = len(boards) - won
    # A new game may follow a won one, but not a request to close.
    pressed = [_flip(board, _near(2, 2)) for board in (boards[-1], boards[-1 if won else 0])]
    took_last_click = any(board in pressed for board in seen[len(boards) :])
    return seen[:watched] == boards[:watched] and has_grid(paper.shown[0]) and not took_last_click


def _right_functions(paper: Paper) -> dict[str, Any]:
    def flip(board: Board, i: int, j: int) -> None:
        board[i][j] ^= 1

    def draw(board: Board) -> None:
        for i, j in CELLS:
            colour = "red" if board[i][j] else "white"
            paper.rectangle(80 * j, 80 * i, 80 * j + 80, 80 * i + 80, "black", colour)

    return {
        "init_plateau": lambda n: _uniform(0, n),
        "gagne": lambda board: all(map(all, board)),
        "pixel_vers_case": lambda x, y: (y // 80, x // 80),
        "voisines": _near,
        "inverse": flip,
        "dessine_plateau": draw,
    }
