"""Le flocon de la tortue : chaque côté est fait de quatre côtés plus petits."""

from turtle import *


def cote(longueur, niveau):
    if niveau == 0:
        forward(longueur)
    else:
        for angle in (60, -120, 60, 0):
            cote(longueur / 3, niveau - 1)
            left(angle)


setup(400, 400)
speed(0)
penup()
goto(-150, 87)
pendown()
color("navy", "light blue")
begin_fill()
for _ in range(3):
    cote(300, 3)
    right(120)
end_fill()
done()
