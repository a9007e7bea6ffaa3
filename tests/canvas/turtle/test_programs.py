"""Events, mistakes and drawings, with no screen."""

import math

import pytest

from recre.canvas import turtle
from recre.canvas.testing import QUIT, WindowClosed, colour_at, drawing, headless


def test_keys_clicks_and_drags_reach_their_handlers():
    heard = []
    events = ["Enfonce Up", "Relache Up", "Touche +", "ClicDroit 500 100", "ClicGauche 400 300"]
    with headless([*events, "Souris 450 300", "FinClic 450 290", "Souris 0 0"]) as screen:
        turtle.shape("square")
        turtle.tracer(0)
        turtle.onkeypress(lambda: heard.append("down"), "Up")
        turtle.onkeypress(lambda: heard.append("any"))
        turtle.onkey(lambda: heard.append("up"), "Up")
        turtle.onscreenclick(lambda x, y: heard.append((x, y)), 3)
        turtle.ondrag(turtle.goto)
        turtle.onrelease(lambda x, y: heard.append((turtle.pos(), y)))
        turtle.mainloop()
    assert heard == ["down", "up", "any", (100, 200), ((50, 0), 10)]
    assert not screen.is_open


def test_timers_run_in_order_to_the_end_of_a_drawing():
    def side(left):
        turtle.forward(10)
        if left > 1:
            turtle.ontimer(lambda: side(left - 1), 500)

    with headless() as screen:
        side(20)
        turtle.done()
        assert turtle.xcor() == 200
    assert screen.clock.seconds == pytest.approx(9.5, abs=0.3)


def test_closing_the_window_ends_an_endless_game():
    with headless([None, None, QUIT]), pytest.raises(WindowClosed):
        while True:
            turtle.update()


def test_a_subclass_may_take_any_name():
    class Ball(turtle.Turtle):
        def __init__(self):
            super().__init__("circle")
            self.speed = self.goto = self.position = self.screen = None

    with headless():
        ball = Ball()
        ball.setx(5)
        ball.home()
        assert ball.clone().distance(3, 4) == 5


def test_world_coordinates_and_a_later_size_keep_the_drawing_in_place():
    with headless() as screen:
        turtle.goto(100, 50)
        turtle.dot(10, "red")
        turtle.setup(420, 220)
        assert colour_at(screen.picture, 312, 62) == (255, 0, 0)
        turtle.setworldcoordinates(0, 0, 4, 1)
        turtle.goto(1, 0.75)
        turtle.dot(10, "blue")
    assert colour_at(screen.picture, 112, 62) == (0, 0, 255)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("color(255, 0, 0)", "colormode(255)"),
        ("color('bleue')", "Did you mean"),
        ("forward('100')", "is text"),
        ("goto(100)", "Two coordinates"),
        ("shape('tortue')", "'turtle'"),
    ],
)
def test_mistakes_are_named(command, words):
    with headless(), pytest.raises(turtle.TurtleGraphicsError) as raised:
        exec(command, vars(turtle).copy())
    assert words in raised.value.message.text("en")


def polygon(sides, length, turn=turtle.left, move=turtle.forward):
    for _ in range(sides):
        move(length)
        turn(360 / sides)


def test_drawings_are_equal_when_they_look_the_same():
    def backwards_in_halves():
        other = turtle.Turtle("turtle")
        for corner in [(0, 50), (0, 100), (100, 100), (100, 0), (50, 0), (0, 0)]:
            other.goto(corner)
        turtle.setup(100, 100)
        turtle.bye()

    assert drawing(polygon, 4, 100) == drawing(backwards_in_halves)
    for radius in (20, 57, 150):
        assert drawing(turtle.circle, radius) == drawing(polygon, 360, radius * math.tau / 360)


@pytest.mark.parametrize(
    "other",
    [
        lambda: None,
        lambda: polygon(4, 104),
        lambda: polygon(4, 100, turtle.right),
        lambda: (turtle.color("red"), polygon(4, 100)),
        lambda: (turtle.begin_fill(), polygon(4, 100), turtle.end_fill()),
        lambda: (polygon(4, 100), turtle.teleport(900, 0), turtle.forward(10)),
        lambda: (polygon(4, 100), turtle.undo(), turtle.undo()),
    ],
)
def test_and_differ_otherwise(other):
    assert drawing(polygon, 4, 100) != drawing(other)
