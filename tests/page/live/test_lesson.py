"""A lesson from its start to its end, with the teacher and the class on other computers."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.live.clients import ANSWER, QUESTION, Client

RIGHT = "def deplace_1(depart, arrivee):\n    arrivee.empile(depart.depile())\n"
REVERSED = "def deplace_1(depart, arrivee):  # trop dur\n    depart.empile(arrivee.depile())\n"
MARKUP = "<img src=x onerror=alert(1)>"

SPY_ON_WORKERS = """
    window.sent = new Map();
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        sent.set(this, [...(sent.get(this) ?? []), message]);
        post.call(this, message);
    };
"""
PROGRAMS_BY_WORKER = (
    "[...sent.values()].map((all) => all.filter(({ footing }) => footing === 'clean').length)"
)
# The bytes are Python's own files, megabytes of them.
ALL_BUT_BYTES = """JSON.stringify([[...sent.values()], location.href],
    (_, value) => ArrayBuffer.isView(value) ? null : value)"""


def open_tab(teacher, name):
    teacher.page.get_by_role("navigation").get_by_role("link", name=name).click()


def test_a_whole_lesson(room, open_page, seat, assert_accessible):
    board = f"{room.address}#/class?ticket={room.hosted.ticket.issue()}"
    teacher = seat(open_page(board, lambda context: context.add_init_script(SPY_ON_WORKERS)))
    open_tab(teacher, "Séance")
    teacher.page.get_by_role("checkbox", name="tours de Hanoï").first.check()
    teacher.press("Proposer à la classe")
    expect(teacher.page.get_by_text("Personne n’est encore là")).to_be_visible()
    teacher.press("Projeter l’accès")
    expect(teacher.dialog).to_contain_text(room.api.code)
    link = teacher.dialog.get_by_role("link").get_attribute("href")
    assert link.startswith(room.address)
    assert_accessible(teacher.page)
    teacher.page.keyboard.press("Escape")

    student = seat(open_page(link))
    student.join("Léa Marin")
    student.page.get_by_role("link", name="Continuer").click()
    student.page.locator(".stepper a[href$=deplace_1]").click()
    student.write(f"lea = 1\n{REVERSED}")
    assert student.check() != "passed"
    student.press("Lever la main")
    expect(student.page.get_by_role("button", name="Baisser la main")).to_be_visible()
    expect(student.page.get_by_role("button", name="Voir la solution")).to_have_count(0)

    # One claims a pass that the code does not earn.
    room.api.join("Noé").check(REVERSED, "passed")
    other = room.api.join(MARKUP)
    for attempt in range(3):
        other.check(f"# {MARKUP} {attempt}\n{REVERSED}", "failed", "reversed_move")
    other.save(ANSWER, REVERSED)
    expect(
        teacher.page.get_by_role("button", name=re.compile("<img.*Bloque, < 1 min"))
    ).to_be_visible()
    group = teacher.page.get_by_role("article").filter(has_text="Départ et arrivée échangés")
    expect(group.get_by_role("button")).to_have_text([MARKUP, "Léa Marin"])
    calls = teacher.page.get_by_role("region", name="À aller voir").get_by_role("listitem")
    expect(calls).to_contain_text(["Léa Marin", MARKUP])
    assert_accessible(teacher.page)
    teacher.press("Baisser la main de Léa Marin")
    expect(student.page.get_by_role("button", name="Lever la main")).to_be_visible()

    group.get_by_role("button", name="Léa Marin").click()
    expect(teacher.dialog).to_contain_text("trop dur")
    expect(teacher.dialog.get_by_label("Version").get_by_role("option")).to_have_count(2)
    expect(teacher.dialog.locator(".replay")).to_be_visible()
    assert_accessible(teacher.page)
    teacher.press("Projeter sans le nom")
    projector = teacher.page.locator(".projector dialog")
    expect(projector.locator(".replay")).to_be_visible()
    assert projector.bounding_box() == {"x": 0, "y": 0, **teacher.page.viewport_size}
    assert "depart.empile" in projector.inner_text()
    assert not re.search(r"\b(l[ée]a|marin|trop dur)\b", projector.inner_text(), re.IGNORECASE)
    teacher.page.keyboard.press("Escape")
    teacher.press("Fermer")

    teacher.page.get_by_role("switch", name="Solutions ouvertes").click()
    expect(student.page.get_by_role("button", name="Voir la solution")).to_be_visible()
    student.write(RIGHT)
    assert student.check() == "passed"
    expect(teacher.page.get_by_role("button", name=re.compile("Léa Marin.*Réussi"))).to_be_visible()

    open_tab(teacher, "Copies")
    teacher.page.get_by_label("Titre").fill("TP 1")
    teacher.press("Ramasser")
    collected = teacher.page.get_by_role("listitem").filter(has_text="TP 1")
    expect(collected).to_be_visible()
    student.write("# after the bell")
    student.sees("saved")
    collected.get_by_role("button", name="Corriger").click()
    rows = teacher.page.get_by_role("row")
    expect(rows.filter(has_text="Léa Marin")).to_contain_text("6,67 / 20")
    expect(rows.filter(has_text="Noé")).to_contain_text(re.compile(r"(?<![\d,])0 / 20"))
    rows.filter(has_text="Léa Marin").get_by_role("button").click()
    teacher.page.get_by_label("Commentaire pour l’élève").first.fill(f"Bravo {MARKUP}")
    teacher.press("Rendre aux élèves")
    expect(teacher.page.get_by_text("3 élèves peuvent lire")).to_be_visible()
    assert "Bravo" in str(room.api.teacher("GET api/marks"))

    student.page.get_by_role("link", name="La lire").click()
    feedback = student.page.frame_locator("iframe").locator("body")
    expect(feedback).to_contain_text(f"Bravo {MARKUP}")
    expect(feedback).to_contain_text("6,67")
    expect(feedback).not_to_contain_text("Noé")

    programs = teacher.page.evaluate(PROGRAMS_BY_WORKER)
    assert sum(programs) >= 4
    assert max(programs) == 1
    secret = teacher.page.evaluate("Object.values(sessionStorage)[0]")
    assert Client(room.port, secret)("GET api/class")["code"] == room.api.code
    elsewhere = teacher.page.evaluate(ALL_BUT_BYTES)
    assert secret not in elsewhere + teacher.all_that_is_stored() + teacher.page.content()
    assert "ticket" not in teacher.page.url

    teacher.page.goto("#/compose?e=hanoi")
    shared = teacher.page.locator(".lesson-sharing input").input_value()
    assert shared.startswith(room.address)
    student.page.goto(shared)
    expect(student.page.get_by_role("heading", level=1)).to_contain_text("Hanoï")


def test_a_roster_from_its_codes_to_its_erasure(room, computer, seat, assert_accessible):
    teacher = seat(computer("#/class"))
    teacher.page.get_by_label("Clé de l’enseignant").fill(room.key)
    teacher.page.keyboard.press("Enter")
    open_tab(teacher, "Élèves")
    roster = "Nom;Prénom;Classe\r\nMARIN;Léa;TG1\r\nROUX;Noé;TG2\r\n".encode("cp1252")
    with teacher.page.expect_file_chooser() as chooser:
        teacher.press("Importer une liste")
    chooser.value.set_files({"name": "liste.csv", "mimeType": "text/csv", "buffer": roster})
    teacher.press("Créer les 2 codes")
    slip = teacher.page.get_by_role("listitem").filter(has_text="Léa")
    expect(slip).to_contain_text(room.address)
    secret = slip.locator(".live-secret").inner_text()
    teacher.press("C’est fait")
    assert_accessible(teacher.page)

    student = seat(computer("#/join"))
    expect(student.page.get_by_label("Code de la classe")).to_have_count(0)
    student.page.get_by_label("Code personnel").fill("AAA-AAA-AAA")
    student.page.keyboard.press("Enter")
    expect(student.page.get_by_role("alert")).to_contain_text("pas reconnu")
    student.sign_in(secret)
    student.go(QUESTION)
    student.write(RIGHT)
    student.sees("saved")

    teacher.press(re.compile("Renommer .*Léa"))
    teacher.dialog.get_by_label("Nom").fill("Léa Petit")
    teacher.page.keyboard.press("Enter")
    expect(student.page.locator(".live-account")).to_contain_text("Léa Petit")
    teacher.press(re.compile("Supprimer .*Noé"))
    teacher.press("Effacer définitivement")
    expect(teacher.page.get_by_text("Noé")).to_have_count(0)
    with ZipFile(teacher.download("Exporter la classe")) as archive:
        assert any(RIGHT.encode() in archive.read(name) for name in archive.namelist())

    teacher.press("Effacer la classe")
    teacher.dialog.get_by_role("textbox").fill(room.api.code)
    teacher.page.keyboard.press("Enter")
    expect(teacher.page.get_by_text("0 en ligne sur 0")).to_be_visible()
    assert b"Petit" not in room.api.on_disk()
    expect(student.page.get_by_role("alert")).to_contain_text("n’est plus valable")
    expect(student.editor).to_contain_text("arrivee.empile")

    teacher.press("Verrouiller le tableau")
    expect(teacher.page.get_by_label("Clé de l’enseignant")).to_be_visible()
    assert room.key not in teacher.page.evaluate("JSON.stringify({ ...sessionStorage })")
