import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import davistk
import fltk
from recre import site
from recre.browser import examples
from recre.canvas.testing import click, headless, key
from recre.text import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_program_on_offer_draws_and_closes(language):
    programs = examples.programs(language)
    ids = {program["id"] for program in programs}
    assert ids >= {"canvas/gallery", "canvas/ice", "hanoi/game", "lights_out/game"}
    for program in programs:
        with headless([click(50, 50), key("Right")]) as screen:
            exec(program["source"], {"__name__": "__main__"})
        assert 5 < len(program["title"]) < 30
        assert screen.picture.shapes
        # A turtle's `done()` leaves its drawing on show.
        assert screen.is_open == (program["id"] == "canvas/snowflake")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_names_every_function_and_its_examples_draw(language):
    guide = (Path(site.__file__).parent / f"guides/davistk.{language}.md").read_text("utf-8")
    assert [name for name in {*davistk.__all__, *fltk.__all__} if f"{name}(" not in guide] == []
    drawn = set()
    for source in re.findall(r"(?s)```\w[^\n]*\n(.*?)```", guide):
        picture = ElementTree.fromstring(examples.picture(language, source))
        drawn |= {element.tag.partition("}")[2] for element in picture[1:]}
    assert drawn == {"line", "polygon", "rect", "ellipse", "path", "text", "image"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_turtles_guide_draws_too(language):
    guide = (Path(site.__file__).parent / f"guides/turtle.{language}.md").read_text("utf-8")
    sources = re.findall(r"(?s)```\w[^\n]*\n(.*?)```", guide)
    assert [examples.picture(language, source).count("<polyline") for source in sources] == [3, 1]
