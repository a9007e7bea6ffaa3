"""The catalogue, and a lesson from the teacher's ticks to the student's grade."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from benchmarks.bank import write_bank
from recre.exercises import workfile
from recre.exercises.catalogue import load_catalogue
from recre.exercises.lesson import lesson_of
from recre.exercises.lesson_file import open_lesson

TITLE = "Séance 2 & <b>suite</b> / 100%"
UNTESTED = "# --- PMT:code --- #\ndef libre(): ...\n"


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bank")
    write_bank(folder, 120)
    (folder / "libre").mkdir()
    (folder / "libre/index.md").write_text("# Écriture libre\n\n{{ IDE('exo') }}", encoding="utf-8")
    (folder / "libre/exo.py").write_text(UNTESTED, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def site(serve, bank):
    return serve(exercises=bank)


def answer(page, text):
    page.locator(".cm-content").first.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)
    page.get_by_role("button", name="Vérifier").click()
    expect(page.locator(".feedback")).to_have_attribute("data-status", "passed")


def downloaded(page, button, folder):
    with page.expect_download() as download:
        button.click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_from_the_ticks_to_the_grade(open_page, site, bank, tmp_path, assert_accessible):
    page = open_page(f"{site}#/compose")
    for words, title in [
        ("par 77", "Multiplier par 77"),
        ("HANOI tours", "Les tours de Hanoï"),
        ("ecriture", "Écriture libre"),
        ("par 118", "Multiplier par 118"),
    ]:
        page.get_by_role("searchbox").fill(words)
        page.get_by_role("checkbox", name=title).press("Space")
    page.locator(".reorder-grip").last.press("Home")
    page.get_by_label("Titre", exact=True).fill(TITLE)
    expect(page.locator(".lesson-chosen", has_text="libre")).to_contain_text("Aucun test")
    page.get_by_role("button", name="Retirer Écriture libre").click()
    page.get_by_label("Déplacer une pièce").fill("0")
    page.get_by_label("Coefficient : Multiplier par 118").fill("deux")
    expect(page.get_by_role("alert")).to_contain_text("ne convient pas")
    expect(page.get_by_label("Lien pour les élèves")).to_be_hidden()
    page.get_by_label("Coefficient : Multiplier par 118").fill("4,0")
    link = page.get_by_label("Lien pour les élèves").input_value()
    assert_accessible(page)
    lesson_file = downloaded(page, page.get_by_role("button", name="Enregistrer"), tmp_path)
    lesson = open_lesson(lesson_file, load_catalogue(bank))
    assert (lesson.name, lesson.id) == (TITLE, "exercice-118,exercice-77,hanoi")

    page.goto(link)
    expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)
    expect(page.locator(".outline li")).to_have_count(4)
    assert_accessible(page)
    answers = {
        "exercice-118/exo": "def fois_118(x): return 118 * x",
        "exercice-77/exo": "def fois_77(x): return 77 * x",
        "hanoi/deplace_2": lesson.question("deplace_2").solution("fr"),
    }
    page.get_by_role("link", name="Commencer").click()
    for number, (question, text) in enumerate(answers.items(), 1):
        if question.startswith("hanoi"):
            page.get_by_role("link", name="Commencer").click()
        expect(page.get_by_text(f"Question {number} sur 4")).to_be_visible()
        answer(page, text)
        page.get_by_role("link", name="Question suivante").click()
    page.get_by_role("button", name="Télécharger").first.click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Élève Un")
    sign = page.get_by_role("dialog").get_by_role("button", name="Télécharger", exact=True)
    work = downloaded(page, sign, tmp_path)
    assert work.name == "seance-2-b-suite-b-100_Élève_Un.py"
    assert work.read_text("utf-8") == workfile.lesson_download(lesson, answers, "fr", "Élève Un")

    page.goto(f"{link}/print?corrections=1")
    titles = ["1. Multiplier par 118 coefficient 4", "2.", "3. Déplacer deux pièces", "4."]
    expect(page.locator(".worksheet > section > h2")).to_contain_text(titles)
    expect(page.locator(".worksheet-corrections > section")).to_have_count(4)

    page.goto(f"{site}#/catalogue?progress=passed")
    expect(page.locator(".catalogue-row")).to_contain_text(["par 77", "par 118"])
    page.goto(f"{site}#/")
    expect(page.get_by_role("link", name="Reprendre la séance")).to_contain_text(TITLE)

    page.goto(f"{site}#/teacher")
    page.locator("input[accept='.py,.ipynb']").set_input_files([work, lesson_file])
    expect(page.get_by_role("row", name="Élève Un")).to_contain_text("17,14 / 20")


def test_the_catalogue_and_links_that_went_wrong(open_without_python, site, assert_accessible):
    page = open_without_python()
    expect(page.locator(".home-card").first).to_contain_text("Hanoï")
    page.get_by_role("link", name="Catalogue").click()
    chapters = page.locator(".catalogue-chapter h2")
    expect(chapters).to_have_text(["Activités", "Chapitre 0", "Chapitre 1", "Chapitre 2"])
    expect(page.locator(".catalogue-row")).to_have_count(len(load_catalogue()) + 1)
    chapters.last.click()
    expect(page.locator(".catalogue-row")).to_have_count(25)
    assert_accessible(page)
    page.get_by_label("Thème").select_option("calcul")
    page.get_by_label("Difficulté").select_option("60")
    page.get_by_role("link", name="Multiplier par 60").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Multiplier par 60")
    page.go_back()
    expect(page.locator(".catalogue-row")).to_have_count(1)

    page.goto(f"{site}#/lesson/e=hanoi,disparu&v=1")
    expect(page.get_by_role("alert")).to_contain_text("disparu")
    page.goto(f"{site}#/lesson/e=hanoi,exercice-1")
    expect(page.get_by_role("heading", level=1)).to_have_text("Page introuvable")


def test_a_later_preamble_and_a_level_of_proof(open_without_python, tmp_path):
    ids = "hanoi,lights-out,hanoi-proof"
    page = open_without_python(f"#/lesson/title=TP&e={ids}&proofs=write&v=1")
    page.get_by_role("button", name="Télécharger").click()
    work = downloaded(page, page.get_by_role("button", name="sans nom"), tmp_path)
    lesson = replace(lesson_of(load_catalogue(), ids), name="TP")
    assert work.read_text("utf-8") == workfile.lesson_download(lesson, {}, "fr")
    page.get_by_role("link", name="Imprimer").click()
    expect(page.locator("[data-level=write]").first).to_be_visible()
