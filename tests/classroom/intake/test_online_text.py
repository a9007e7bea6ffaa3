import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recre.classroom.intake.online_text import program_in

LINES = st.lists(
    st.sampled_from(["def f(n):", "    if n < 1 and x > 2:", "        y = '<b>&amp;'", "", "\té"]),
    min_size=1,
).filter(lambda lines: lines[0] and lines[-1])


def spaced(line):
    return line.replace("  ", "&nbsp; ")


EDITORS = {
    "preformatted": lambda lines: "<p>Voici :</p><pre>\n" + "\n".join(lines) + "</pre><p>Fin</p>",
    "code sample": lambda lines: '<pre class="a>b"><code>' + "<br>".join(lines) + "</code></pre>",
    "paragraphs": lambda lines: "\r\n".join(f"<p>{spaced(line) or '<br>'}</p>" for line in lines),
    "breaks": lambda lines: "<p>" + "<br>".join(map(spaced, lines)) + "</p>",
    "plain text": lambda lines: "<div>" + "<br />\n".join(lines) + "</div>",
    "pasted from an editor": lambda lines: "".join(
        f"<div><span>{line[:4]}</span>{line[4:]}</div>" if line else "<br>" for line in lines
    ),
}


@pytest.mark.parametrize("editor", EDITORS)
@given(lines=LINES)
def test_a_program_comes_back_as_it_was_typed(editor, lines):
    body = EDITORS[editor]([html.escape(line) for line in lines])
    page = f"<!DOCTYPE html><html><head><title>T</title></head><body>{body}</body></html>"
    assert program_in(page) == "\n".join(lines) + "\n"


def test_an_emoticon_turns_back_into_code():
    thumb = '<img alt="Non" src="https://example.org/theme/image.php/boost/core/1/s/no" />'
    assert program_in(f"<p>def f{thumb}:</p>") == "def f(n):\n"


@pytest.mark.parametrize("name", ["/onlinetext.html", "_texteenligne.html"])
def test_online_text_is_an_answer(assignment, right, name):
    gathered = assignment({f"Un_1_assignsubmission_onlinetext{name}": f"<pre>{html.escape(right)}"})
    assert [answer.text for answer in gathered.work(gathered.submissions[0]).answers] == [right]
