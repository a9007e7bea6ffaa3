import pytest

from recre.exercises.catalogue import load_catalogue
from recre.text import Refusal

SCRIPT = "# --------- PYODIDE:code --------- #\nx = ...\n#-PMT:corr-#\nx = 'é'\n"
STEPS = """---
title: "Le vélo : un trajet"
---
Contexte.

??? question "1. Distance"

    Première.

    {{ IDE('un', MAX=1000) }}

    ??? tip
        Indice.

??? question "2. Durée"

\tSeconde.

\t{{IDE_versions('un', "deux",
\t    MAX='+')}}

```markdown
{{ IDE('quoted') }}
```
<!-- {{ IDE('hidden') }} --> `{{ IDE('inline') }}` {{ IDE() }}
"""


@pytest.fixture
def load(tmp_path):
    def write(files, encoding="utf-8"):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding=encoding, newline="\r\n")
        return {
            activity.id: activity
            for activity in load_catalogue(tmp_path)
            if not activity.is_built_in
        }

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_tree_of_exercises(load, encoding):
    files = {
        "docs/index.md": "# Accueil\n{{ IDE() }}",
        "docs/Vélo/index.md": STEPS,
        "docs/Vélo/scripts/un.py": SCRIPT,
        "docs/Vélo/scripts/un_REM.md": "Une remarque.",
        "docs/Vélo/deux.py": SCRIPT,
        "docs/a/b/seul/exo.py": SCRIPT,
        "main.py": "print('no exercise')",
    }
    activities = load(files, encoding)
    assert activities.keys() == {"velo", "seul"}
    assert activities["velo"].title["fr"] == "Le vélo : un trajet"
    first, second, third = questions = activities["velo"].questions
    assert [(q.name, q.title["fr"], q.tries) for q in questions] == [
        ("un", "1. Distance", 1000),
        ("un-2", "2. Durée · Version vide", 1000),
        ("deux", "2. Durée · Version à trous", 1000),
    ]
    assert first.statement("fr").split()[0] == "Première."
    assert "Indice." in first.statement("fr")
    assert second.statement("fr").split()[0] == "Seconde."
    assert second.statement("fr") == third.statement("fr")
    assert (first.solution("fr"), first.explanation("fr")) == ("x = 'é'\n", "Une remarque.")
    assert activities["seul"].questions[0].tries == 5
    assert activities["velo"].introduction("fr") == "Contexte."


def test_headings_share_a_page_out(load):
    page = "# T\nTous.\n## A\nUn.\n{{ IDE('a') }}\n## B\nDeux.\n{{ IDEv('a', ID=2) }}\n"
    [activity] = load({"t/cours.md": page, "t/a.py": SCRIPT}).values()
    shares = [(q.title["fr"], q.statement("fr").split()) for q in activity.questions]
    assert shares == [("A", ["Un."]), ("B", ["Deux."])]
    assert activity.introduction("fr") == "Tous."


@pytest.mark.parametrize("call", ["IDE('absent')", "IDE('../../a')", "IDE(‘a’)"])
def test_a_script_that_cannot_be_found_names_its_page(load, call):
    with pytest.raises(Refusal, match=r"index\.md"):
        load({"t/index.md": f"{{{{ {call} }}}}"})


def page(*calls):
    return "".join(f"Texte.\n\n{{{{ IDE({call}) }}}}\n" for call in calls)


@pytest.mark.parametrize(
    "call", ["'exo.py'", "'Exo'", "'EXO.PY'", r"'Scripts\\exo'", "py_name='exo'", "'scripts/exo'"]
)
def test_a_script_is_found_however_it_is_spelt(load, call):
    [activity] = load({"t/index.md": page(call), "t/scripts/exo.py": SCRIPT}).values()
    assert [question.id for question in activity.questions] == ["t/exo"]


@pytest.mark.parametrize(
    ("solution", "tests"),
    [
        ("exo_corr.py", "exo_test.py"),
        ("corr_exo.py", "test_exo.py"),
        ("Corrigés/exo.py", "tests/test_exo.py"),
        ("annexes/EXO_corr.py", "exo_test.py"),
    ],
)
def test_solutions_and_tests_lie_beside_a_script(load, solution, tests):
    files = {
        "t/index.md": page("'exo'"),
        "t/exo.py": "#MAX = 2\n# --- HDR --- #\nN = 1\n# --- HDR --- #\nx = ...\n# Tests\nassert x",
        f"t/{solution}": "x = N",
        f"t/{tests}": "benchmark = (['x == 1'], ['x > 0', 'x == 1'])",
    }
    [question] = load(files)["t"].questions
    assert (question.tries, question.solution("fr")) == (2, "x = N\n")
    assert question.starter("fr") == "x = ...\n\n\n# Tests\nassert x\n"
    sections = [question.suite.text(name) for name in ("env", "tests", "secrets")]
    assert sections == ["N = 1", "# Tests\nassert x", "assert x == 1\nassert x > 0"]


def test_a_solution_is_not_taken_from_another_exercise(load):
    files = {"t/a.md": page("'a'"), "t/a.py": "", "t/u/a.py": "", "t/u/a_corr.py": "x = 1"}
    assert load(files)["t"].questions[0].solution("fr") == ""


def test_visible_tests_keep_their_data(load):
    script = "def f(t):\n    assert t\n    ...\n\n# Un essai\nt = [1]\nassert f(t) == 1\n"
    [question] = load({"t/a.md": page("'a'"), "t/a.py": script})["t"].questions
    assert question.suite.text("tests") == "# Un essai\nt = [1]\nassert f(t) == 1"


def test_asserts_to_complete_stay_the_students(load):
    [question] = load({"t/a.md": page("'a'"), "t/a.py": "x = 1\nassert x == ..."})["t"].questions
    assert not question.suite.text("tests")


def test_a_script_inserts_sections_of_others(load):
    files = {
        "mkdocs.yml": "",
        "outils/.bouts.py": "# --- PMT:debut --- #\nn = NOMBRE\nif n:\n    ## {{ [py]:dessin }}",
        "docs/t/a.py": "# --- PMT:env --- #\n## {{ [cwd]outils/.bouts:debut | NOMBRE -> 3 }}\n"
        "# --- PMT:dessin --- #\nprint(n)\n",
    }
    [question] = load(files)["t"].questions
    assert question.suite.text("env") == "n = 3\nif n:\n    print(n)"
    assert question.suite.obstacle is None


@pytest.mark.parametrize("end", ["", "---\n", "\n---\n"])
def test_front_matter_needs_no_opening_dashes(load, end):
    body = "Consigne: calculez.\n\n{{ IDE('a') }}"
    page = f"author: X\ntitle: Dénivelé\ntags:\n  - boucle\n{end}\n{body}"
    activities = load({"t/sujet.md": page, "t/a.py": SCRIPT, "u/sujet.md": body, "u/a.py": SCRIPT})
    assert (activities["t"].title["fr"], activities["t"].tags) == ("Dénivelé", ("boucle",))
    for name in "tu":
        assert activities[name].questions[0].statement("fr").strip() == "Consigne: calculez."


def test_a_folder_of_scripts_is_titled_after_its_parent(load):
    activities = load({"boucles/scripts/a.py": SCRIPT, "listes/scripts/a.py": SCRIPT})
    titles = {name: activity.title["fr"] for name, activity in activities.items()}
    assert titles == {"scripts": "Boucles", "listes-scripts": "Listes"}


def test_data_files_and_local_modules_are_found(load):
    files = {
        "mkdocs.yml": "plugins:\n  - pyodide_macros:\n      python_libs:\n        - libs/piles\n",
        "libs/piles/__init__.py": "import files_",
        "docs/t/files_.py": "",
        "docs/t/notes.csv": "",
        "docs/t/cours.pdf": "",
        "docs/t/images/chat.pgm": "",
        "docs/t/a.py": "# --- PMT:code --- #\nimport piles\nopen('images/chat.pgm')",
    }
    [question] = load(files)["t"].questions
    assert set(question.files) == {"notes.csv", "images/chat.pgm", "piles/__init__.py", "files_.py"}
    assert all(path.is_file() for path in question.files.values())
    assert question.suite.obstacle is None
