"""A student's work follows them, whatever the network and the computers do."""

import random
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.live.clients import ANSWER, QUESTION, Client

SECOND = "hanoi/deplace_2"


def test_work_survives_outages_two_tabs_and_a_change_of_computer(
    room, computer, seat, assert_accessible
):
    first = seat(computer())
    first.go(QUESTION)
    first.write("# before joining")
    first.page.get_by_role("link", name="Rejoindre la classe").click()
    secret = first.join("Léa Marin", room.api.code.lower())
    server = Client(room.port, secret)
    assert_accessible(first.page)
    assert ANSWER not in server.values()
    first.press("Reprendre le travail de")
    expect(first.page.get_by_text("Ce travail a été repris")).to_be_visible()
    first.go(QUESTION)
    expect(first.editor).to_have_text("# before joining")
    first.sees("saved")
    assert server.values()[ANSWER] == "# before joining"

    # The server stores a save, but its answer is lost: that is no disagreement.
    def lose_answer(route):
        server(f"PUT api/work/{ANSWER}", route.request.post_data_json)
        room.stop()
        route.abort()

    first.page.route("**/api/work/answer/**", lose_answer, times=1)
    first.write("# during")
    first.sees("local")
    first.editor.press_sequentially(" the outage")
    room.start()
    first.sees("saved")
    assert server.values()[ANSWER] == "# during the outage"

    # Nor is it one when another tab sends the same answer first, as it was a key earlier.
    def overtake(route):
        sent = route.request.post_data_json
        server(f"PUT api/work/{ANSWER}", sent | {"value": sent["value"][:-1]})
        route.continue_()

    first.page.route("**/api/work/answer/**", overtake, times=1)
    first.editor.press_sequentially(", and")
    first.sees("saved")
    assert server.values() == {ANSWER: "# during the outage, and"}

    tab = seat(first.page.context.new_page())
    tab.go(SECOND)
    tab.write("# second tab")
    first.editor.press_sequentially(" then after it", delay=80)
    tab.sees("saved")
    first.sees("saved")
    answers = {ANSWER: "# during the outage, and then after it", f"answer/{SECOND}": "# second tab"}
    assert server.values() == answers
    tab.page.close()

    second = seat(computer())
    second.sign_in(secret.lower().replace("-", " "))
    second.go(SECOND)
    expect(second.editor).to_have_text("# second tab")

    first.page.context.set_offline(True)
    first.write("# on the first")
    first.sees("local")
    second.go(QUESTION)
    second.write("# on the second")
    second.sees("saved")
    first.page.context.set_offline(False)
    first.press("Comparer et choisir")
    first.sees("saved")
    kept = str(server.values())
    assert "# on the first" in kept
    assert "# on the second" in kept
    assert_accessible(first.page)
    chosen = first.dialog.get_by_role("region").filter(has_text="# on the second")
    chosen.get_by_role("button").click()
    expect(first.editor).to_have_text("# on the second")
    first.sees("saved")
    assert "# on the first" not in str(server.values())
    expect(second.editor).to_have_text("# on the second")
    expect(second.page.get_by_text("deux versions")).to_have_count(0)

    first.open_account()
    first.press("Quitter ce poste")
    first.press("Effacer et quitter")
    expect(first.page.get_by_label("Code personnel")).to_be_visible()
    assert "# " not in first.all_that_is_stored()

    # A code that is reissued stops the sending, and loses nothing.
    student = server("GET api/me")["id"]
    [slip] = room.api.teacher("POST api/codes", {"students": [student]})["codes"]
    second.write("# under an old code")
    expect(second.page.get_by_role("link", name="Entrer un nouveau code")).to_be_visible()
    second.sign_in(slip["secret"])
    assert Client(room.port, slip["secret"]).values()[ANSWER] == "# under an old code"

    second.go(QUESTION)
    second.page.route("**/api/**", lambda route: route.abort())
    second.write("# never sent")
    second.open_account()
    second.press("Quitter ce poste")
    expect(second.dialog).to_contain_text("n’a pas pu être envoyée")
    with ZipFile(second.download("Tout télécharger")) as archive:
        assert b"# never sent" in archive.read("hanoi_Léa_Marin.py")
    second.press("Effacer et quitter")
    expect(second.page.get_by_label("Code personnel")).to_be_visible()
    left = second.all_that_is_stored()
    assert not [trace for trace in ("Léa", "# ", slip["secret"], "hanoi") if trace in left]


def test_nothing_is_lost_when_two_computers_write_through_random_outages(room, computer, seat):
    server = room.api.join("Léa Marin")
    large = {"text": "# large\n" * 10_000}
    server.save("file/données #1?.py", large)
    seats = [seat(computer()), seat(computer())]
    for student in seats:
        student.sign_in(server.secret)
        student.go(QUESTION)

    chance, words = random.Random(15), [f"w{number:02}" for number in range(24)]
    for word in words:
        student = chance.choice(seats)
        if chance.random() < 0.4:
            student.page.context.set_offline(chance.random() < 0.5)
        student.editor.press("Control+End")
        student.page.keyboard.insert_text(f" {word}")
        student.page.wait_for_timeout(chance.choice([0, 300, 900]))
    for student in seats:
        student.page.context.set_offline(False)
        student.sees("saved")

    kept = server.values()
    assert [word for word in words if word not in str(kept)] == []
    assert kept["file/données #1?.py"] == large

    # One record that the server refuses holds up no other.
    first = seats[0]
    refusal = {"status": 413, "json": {"error": "too_large"}}
    first.page.route(f"**/api/work/{ANSWER}", lambda route: route.fulfill(**refusal))
    first.write("# refused")
    first.go(SECOND)
    with first.page.expect_response(f"**/api/work/answer/{SECOND}"):
        first.write("# accepted")
    expect(first.page.get_by_text("n’a pas accepté")).to_contain_text("Déplacer une pièce")
    first.sees("local")


def test_without_a_class_nothing_is_offered_or_sent(open_without_python, seat):
    student = seat(open_without_python())
    requests = []
    student.page.on("request", lambda request: requests.append(request.url))
    student.page.reload()
    student.go(QUESTION)
    student.write("# mine")
    for address in ("#/join", "#/class", "#/feedback"):
        student.page.goto(address)
        expect(student.page).to_have_title("Page introuvable · Récré")
    assert requests
    assert not [url for url in requests if "/api/" in url or "/frame-" in url]
