from turtle import *

setup(600, 400, 0, 0)
bgcolor("light yellow")
speed(0)
delay(0)


def jump(x, y):
    penup()
    goto(x, y)
    pendown()


jump(-250, 100)
color("red", "gold")
begin_fill()
for _ in range(5):
    forward(140)
    right(144)
end_fill()

jump(0, 40)
pensize(9)
color((0, 0, 0.5), "sky blue")
begin_fill()
circle(50)
end_fill()
circle(-30, 200)
forward(60)
undo()

jump(170, 50)
pensize(2)
circle(50, steps=6)
dot(24, "green")
forward(70)
dot()

for rank, name in enumerate(["square", "circle", "triangle", "arrow", "classic"]):
    jump(-220 + 90 * rank, -110)
    shape(name)
    shapesize(2, 3, 2)
    left(25)
    tilt(10)
    stamp()
clearstamps(1)
jump(230, -110)

other = Turtle("square")
other.forward(200)
other.clear()
exitonclick()
