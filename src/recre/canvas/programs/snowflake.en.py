"""The turtle’s snowflake: each side is made of four smaller sides."""

from turtle import *


def side(length, level):
    if level == 0:
        forward(length)
    else:
        for angle in (60, -120, 60, 0):
            side(length / 3, level - 1)
            left(angle)


setup(400, 400)
speed(0)
penup()
goto(-150, 87)
pendown()
color("navy", "light blue")
begin_fill()
for _ in range(3):
    side(300, 3)
    right(120)
end_fill()
done()
