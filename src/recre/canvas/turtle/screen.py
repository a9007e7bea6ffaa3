"""The screen's methods. They act on whichever window is current, so the screen has no state."""

from pathlib import Path
from typing import Any

from recre.canvas.api.arguments import side
from recre.canvas.api.content import load_image
from recre.canvas.errors import messages
from recre.canvas.shapes import Sprite
from recre.canvas.turtle import arguments
from recre.canvas.turtle.arguments import number
from recre.canvas.turtle.costumes import Shape
from recre.canvas.turtle.listening import Handler, Trigger
from recre.canvas.turtle.world import SIZE, current_world
from recre.text import system_language

_DISPLAY = (1600, 800)
"""What `setup` takes fractions of. It is the same everywhere, and so is the picture."""


class TurtleScreen:
    def setup(
        self, width: float = SIZE[0], height: float = SIZE[1], startx: Any = 0, starty: Any = 0
    ) -> None:
        """Set the window's size, in pixels or as fractions of the display."""
        width, height = (
            length * whole if isinstance(length, float) and 0 < length <= 1 else length
            for length, whole in zip((width, height), _DISPLAY, strict=True)
        )
        current_world(reopen=True).paper.resize(side("width", width), side("height", height))

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: Any = None
    ) -> tuple[int, int] | None:
        """The size of the area that CPython lets one scroll over. Here nothing scrolls."""
        world = current_world()
        if canvwidth is canvheight is bg is None:
            return world.canvas_size
        world.canvas_size = canvwidth or world.canvas_size[0], canvheight or world.canvas_size[1]
        if bg is not None:
            self.bgcolor(bg)
        return None

    def window_width(self) -> int:
        return current_world().paper.scene.width

    def window_height(self) -> int:
        return current_world().paper.scene.height

    def title(self, titlestring: object) -> None:
        current_world().paper.scene.title = str(titlestring)

    def bgcolor(self, *args: Any) -> Any:
        """Set or return the background's colour."""
        world = current_world()
        if not args:
            return arguments.colour_as_given(world.paper.colour, world.colour_scale)
        return world.paper.set_colour(arguments.colour(args, world.colour_scale))

    def bgpic(self, picname: str | None = None) -> str | None:
        """Set or return the background's image. `'nopic'` removes it."""
        world = current_world()
        if picname is None:
            return world.backdrop
        world.paper.set_backdrop(None if picname in ("nopic", "") else _sprite(picname))
        world.backdrop = picname
        return None

    def colormode(self, cmode: float | None = None) -> float | None:
        """Set or return the greatest value of red, green and blue: 1.0 or 255."""
        if cmode is None:
            return current_world().colour_scale
        if cmode in (1, 255):
            current_world().colour_scale = 1.0 if cmode == 1 else 255
        return None

    def mode(self, mode: str | None = None) -> str | None:
        """In `'logo'` mode, headings go clockwise from north. Setting it resets the turtles."""
        world = current_world()
        if mode is None:
            return world.mode
        world.mode = arguments.choice("mode", str(mode).lower(), ("standard", "logo", "world"))
        self.reset()
        if world.mode != "world":
            world.paper.frame(None)
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        """Give the coordinates of the window's lower left and upper right corners."""
        world, corners = current_world(), (arguments.point(llx, lly), arguments.point(urx, ury))
        if 0 in corners[1] - corners[0]:
            raise arguments.refusal("turtle.flat", (llx, lly, urx, ury))
        if world.mode != "world":
            self.mode("world")
        world.paper.frame(corners)
        for body in world.bodies.values():
            world.touch(body)

    def clear(self) -> None:
        """Remove the drawings, the turtles, the background and the handlers."""
        current_world().clear()

    def reset(self) -> None:
        """Reset every turtle."""
        world = current_world()
        for body in world.bodies.values():
            body.reset()
            world.touch(body)

    def turtles(self) -> list[Any]:
        return current_world().turtles.copy()

    def register_shape(self, name: str, shape: Any = None) -> None:
        """Add a costume: an image file, a polygon's points, or a `Shape`."""
        costumes = current_world().costumes
        if shape is None or isinstance(shape, str | Path):
            costumes[name] = _sprite(shape or name)
        else:
            costumes[name] = (shape if isinstance(shape, Shape) else Shape("polygon", shape)).parts

    def getshapes(self) -> list[str]:
        return sorted(current_world().costumes)

    def tracer(self, n: float | None = None, delay: float | None = None) -> int | None:
        """Show only one change in `n`. With 0, nothing shows until `update()`."""
        world = current_world()
        if n is None:
            return world.tracer
        world.tracer = int(number("n", n))
        if delay is not None:
            self.delay(delay)
        if world.tracer and world.window.backend.is_watched:
            world.update()
        return None

    def delay(self, delay: float | None = None) -> int | None:
        """Set or return the milliseconds between two frames."""
        if delay is None:
            return current_world().delay
        current_world().delay = int(number("delay", delay))
        return None

    def update(self) -> None:
        """Show what has been drawn."""
        current_world().update()

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        """The window always hears the keys."""

    def onkey(self, fun: Handler | None, key: str) -> None:
        """Call `fun()` when the key is released."""
        current_world().listeners.bind_key("release", key, fun)

    def onkeypress(self, fun: Handler | None, key: str | None = None) -> None:
        """Call `fun()` when that key, or else any key, is pressed."""
        current_world().listeners.bind_key("press", key, fun)

    def onclick(self, fun: Handler | None, btn: int = 1, add: object = None) -> None:
        """Call `fun(x, y)` at each click in the window."""
        current_world().listeners.bind(Trigger("click", int(btn)), fun, add)

    def ontimer(self, fun: Handler | None, t: float = 0) -> None:
        """Call `fun()` once, in `t` milliseconds."""
        world, seconds = current_world(), number("t", t) / 1000
        if fun:
            world.listeners.call_after(seconds, fun)
        else:  # From `ontimer(f(), t)`, where Tk simply waits.
            world.window.refresh(seconds)

    def mainloop(self) -> None:
        """Keep the window open, and call the handlers, until it is closed."""
        current_world().main_loop()

    def exitonclick(self) -> None:
        """As `mainloop`, but a click closes the window."""
        world = current_world()
        if world.listeners.are_waiting or not world.window.backend.keeps_picture:
            self.onclick(lambda x, y: self.bye())
            world.main_loop()

    def bye(self) -> None:
        """Close the window."""
        current_world().window.close()

    def textinput(self, title: str, prompt: str) -> str | None:
        """Ask in the console. None if there is nobody to answer."""
        try:
            return input(f"{prompt} ")
        except EOFError:
            return None

    def numinput(
        self,
        title: str,
        prompt: str,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float | None:
        """Ask in the console, until the answer is a number within the bounds."""
        low = float("-inf" if minval is None else minval)
        high = float("inf" if maxval is None else maxval)
        while answer := self.textinput(title, prompt):
            try:
                if low <= (value := float(answer.replace(",", "."))) <= high:
                    return value
            except ValueError:
                pass
            print(messages("turtle.ask_again", answer=answer).text(system_language()))
        return None if default is None or answer is None else float(default)

    def getcanvas(self) -> None:
        raise arguments.refusal("turtle.no_canvas", "getcanvas")

    addshape = register_shape
    clearscreen = clear
    resetscreen = reset
    onkeyrelease = onkey
    onscreenclick = onclick
    done = mainloop


SCREEN = TurtleScreen()


def Screen() -> TurtleScreen:  # noqa: N802
    """Open the window if need be, and return the screen."""
    current_world(reopen=True)
    return SCREEN


def _sprite(file: str | Path) -> Sprite:
    bitmap = load_image(current_world().window, file)
    return Sprite(str(file), bitmap, (bitmap.width, bitmap.height), 0, "center")
