"""A bank's pages, from their source to what the site holds."""

import json
import random
import re
import sys
from functools import cache

import pytest

from recre.exercises.catalogue import load_catalogue
from recre.exercises.formats.pmt.loading import load_exercise
from recre.site.assembly import Choices, assemble, omissions_in
from recre.site.bundle import packages_archive

EDITOR = "\n\n{{ IDE('a') }}\n"
SCRIPT = "# --- PMT:code --- #\nx = ...\n# --- PMT:corr --- #\nx = 'SECRET'\n"

# Reading them is most of a site's assembly, and no bank changes them.
our_packages = cache(packages_archive)


@pytest.fixture
def bank(tmp_path):
    def write(page, others=None):
        files = {"t/index.md": page, "t/a.py": SCRIPT, "t/p.png": "png", **(others or {})}
        for name, text in files.items():
            path = tmp_path / "docs" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return tmp_path / "docs"

    return write


@pytest.fixture
def publish(bank, static, monkeypatch):
    monkeypatch.setattr("recre.site.bundle.packages_archive", our_packages)

    def build(page, others=None, **choices):
        warnings = []
        chosen = Choices(
            exercises=bank(page, others), activities=["t", *choices.pop("also", ())], **choices
        )
        site = assemble(chosen, static, warnings.append)
        told = " ".join(warning.text("en") for warning in warnings)
        return json.loads(site["activities/t/en.json"]), told

    return build


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("`#!py None`", "<code>None</code>"),
        (r"\(x_{a=1}\) et $ y^2 $", 'x_{a=1}</span> et <span class="math">y^2</span>'),
        ("5 $ ou 6 $, <class 'int'>, t[1:n:2]", "5 $ ou 6 $, &lt;class 'int'&gt;, t[1:n:2]"),
        ('!!! note "T"\n    a', '<div class="box"><p class="box-title">T</p>\n<p>a</p>'),
        ('??? tip "A"\n    ??? tip "B"\n        b\n    a', "</details>\n<p>a</p>\n</details>"),
        ("/// details | A\nb\n///", "<details><summary>A</summary>\n<p>b</p>"),
        (
            '=== "A"\n    a\n=== "B"\n    b',
            '</section>\n<section class="tab"><p class="box-title">B',
        ),
        ("1. a\n\n    !!! note\n        b\n\n2. c", "</div>\n</li>\n<li>"),
        ('``` { .html title="x" }\n<!-- a -->\n```', '"language-html">&lt;!-- a --&gt;'),
        ("<center>**a**</center>", "<center><strong>a</strong></center>"),
        ("<table>\n\n    <tr><td rowspan=2>a</td></tr>\n</table>", '<td rowspan="2">a</td>'),
        ("![](P.png){ width=50% }", 'width="50%"'),
        (
            "==a== x^2^ ++ctrl+c++ :bulb:",
            "<mark>a</mark> x<sup>2</sup> <kbd>Ctrl</kbd>+<kbd>C</kbd> 💡",
        ),
        ("a[^1]\n\n[^1]: Une note.", "Une note."),
        ("```python\n{{ py('a') }}\n```", "x = ..."),
        ('```python\n--8<-- "docs/t/a.py"\n```', '"language-python">x = ...\n</code>'),
        ("{{ interdiction('sum, max') }}", "<code>sum</code>, <code>max</code>"),
        ("{{ multi_qcm([]) }}", "<code>multi_qcm</code> here, which Récré cannot show"),
    ],
)
def test_the_dialect_of_mkdocs(publish, markdown, html):
    activity, told = publish(markdown + EDITOR)
    assert html in activity["questions"][0]["statement"]
    assert not told


def test_only_harmless_html_is_kept(publish):
    page = """<script>alert(1)</script> <img src="p.png" onerror="alert(1)">
<a href="javascript:alert(1)">a</a> <svg onload="alert(1)"></svg>
<div id="app" class="frame-top" data-figure="x" style="position: fixed; text-align: center">c
<pre><iframe srcdoc="alert"></iframe><img src="https://example.org/alert.png"></pre>
"""
    statement = publish(page + EDITOR)[0]["questions"][0]["statement"]
    assert not re.search("alert|fixed|frame|figure|app", statement)
    assert '<div style="text-align:center">' in statement


@pytest.mark.parametrize(
    "solution",
    [
        '=== "Correction"\n    SECRET',
        '??? success "Une solution possible"\n    ```\n    --8<-- "a_corr.py"\n    ```',
        '!!! note\n    ??? help "__Réponse b)__"\n        SECRET',
        "<details><summary>Corrigé</summary>\nSECRET\n</details>",
        "## Solution\nSECRET",
    ],
)
def test_a_correction_is_a_solution(publish, solution):
    page = f"## Un\nTexte.{EDITOR}\n{solution}\n\n## Deux\nSuite.{EDITOR}"
    others = {"t/a_corr.py": "SECRET"}
    first, second = publish(page, others)[0]["questions"]
    assert "SECRET" in first["explanation"]
    assert "SECRET" not in first["statement"] + second["statement"] + second["explanation"]
    assert "SECRET" not in json.dumps(publish(page, others, show_solutions=False)[0])


def test_hidden_solutions_are_nowhere_in_the_content(publish):
    page = """??? success "Solution"\n    SECRET\n\n[Corrigé](https://example.org/SECRET)
## Un\n--8<-- "suite.md"\n{{ IDE('a') }}\n??? success "Solution"\n    {{ IDE('b') }}
## Deux\n!!! note "Solution aqueuse"\n    Du sel.\n{{ IDE('a') }}"""
    others = {"t/suite.md": '=== "Correction"\n    SECRET', "t/b.py": "x = 'SECRET'"}
    content = json.dumps(publish(page, others, show_solutions=False)[0])
    assert "SECRET" not in content
    assert "Du sel." in content


@pytest.mark.parametrize(
    "quotation",
    [
        '--8<-- "../../dehors.md"',
        '--8<-- "lien.md"',
        '--8<-- ".env"',
        '--8<-- "a_corr.py"',
        '--8<-- "a_REM.md"',
        '--8<-- "index.md"',
        "{{ section('a', 'corr') }}",
    ],
)
def test_an_inclusion_stays_in_the_bank_and_shows_no_solution(publish, bank, tmp_path, quotation):
    (tmp_path / "dehors.md").write_text("SECRET")
    (bank("") / "t/lien.md").symlink_to(tmp_path / "dehors.md")
    others = dict.fromkeys(("t/.env", "t/a_corr.py", "t/a_REM.md"), "SECRET")
    activity, told = publish(quotation + EDITOR, others)
    assert "SECRET" not in activity["questions"][0]["statement"]
    assert "is not included" in told


def test_each_part_of_a_page_is_shown_and_printed_once(publish):
    page = (
        f"Cours.\n\n## Un\nPremier.{EDITOR}\n## Deux\nSecond.\n\n{{{{ IDE_versions('a', 'a') }}}}"
    )
    activity, _ = publish(page)
    assert activity["introduction"] == "<p>Cours.</p>\n"
    shown = [(question["statement"], question["printed"]) for question in activity["questions"]]
    second = "<p>Second.</p>\n"
    assert shown == [("<p>Premier.</p>\n", None), (second, None), (second, "")]
    assert publish("Seul." + EDITOR)[0]["introduction"] == ""


def test_links_lead_to_other_pages_and_never_to_a_solution(publish):
    page = "[a](../Été/sujet.md#x) [b](../../été/sujet/) [c](cours.md) [d](notes.csv) [e](a.py)"
    others = {"Été/sujet.md": EDITOR, "Été/a.py": SCRIPT, "t/notes.csv": "1"}
    statement = publish(page + EDITOR, others, also=["ete"])[0]["questions"][0]["statement"]
    assert re.findall(r'<a(?:[^>]* href="([^"]*)")?[^>]*>(\w)', statement) == [
        ("#/activity/ete/a", "a"),
        ("#/activity/ete/a", "b"),
        ("", "c"),
        ("data:application/octet-stream;base64,MQ==", "d"),
    ]


def test_an_oversized_picture_is_left_out(publish):
    activity, told = publish("![Un chat](gros.gif)" + EDITOR, {"t/gros.gif": "a" * 2_000_001})
    assert activity["questions"][0]["statement"] == "<p>Un chat</p>\n"
    assert re.search(r"gros\.gif.*2 MB", told)


@pytest.mark.parametrize(
    "opening", ["<!--", r"\(", "{{ a(", "{% ", "```a\n", "![", "<div>\n", "$$a\n", "/// a\n"]
)
def test_the_work_grows_as_the_page_does(bank, opening):
    """Calls are counted, so this sees a loop that starts again, though not a slow pattern."""

    def calls(times):
        folder, events = bank(opening * times + EDITOR), []
        sys.setprofile(lambda *_: events.append(None))
        try:
            omissions_in(load_catalogue(folder)[-1:])
        finally:
            sys.setprofile(None)
        return len(events)

    calls(1)
    small, medium, large = calls(100), calls(200), calls(400)
    assert large - medium < 2.3 * (medium - small)


FRAGMENTS = [
    '\n', '\n\n', '\n    ', '\t', 'mot ', '## T\n', '## Correction\n', '- ', '1. ', '> ', '| a |',
    '!!! a "T"\n    ', '??? tip\n    ', '=== "Solution"\n    ', '=== "B"\n    ', '/// tab\n',
    '///\n', '```', '```py\n', '~~~\n', '`', '$', '$$', '\\(', '\\)', '[a]', '[^a]', '[^a]: b\n',
    '(p.png)', '!', '<div>', '</div>', '<pre>', '<!--', '-->', '<details><summary>a</summary>',
    '</details>', '==', '^', '~', '++a++', '{ .a }', '::: tab\n', ':::\n', ': ', '--8<--\n',
    '--8<-- "a.py:1:"\n', '{{', '}}', "{{ IDE('a') }}", "{{ IDE('b') }}", '{{ IDE_versions() }}',
    '{{ py() }}', '{% raw %}',
]  # fmt: skip


def test_any_page_is_served(bank):
    chance = random.Random(0)
    for _ in range(150):
        page = EDITOR + "".join(chance.choices(FRAGMENTS, k=chance.randint(1, 25)))
        activity = load_exercise(bank(page) / "t")
        assert activity.questions[0].id == "t/a", page
        omissions_in([activity])
