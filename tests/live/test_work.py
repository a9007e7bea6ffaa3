from concurrent.futures import ThreadPoolExecutor

import pytest

from recre.live.routes import access
from recre.live.store import checks, work
from tests.live.clients import ANSWER, QUESTION, Client


def test_work_follows_the_student_to_another_computer_and_address(start):
    first = start().join("Léa")
    values = {ANSWER: "é\ud83d\0<script>", "file/a b%/ü?.py": {"text": "x"}, "gone": None}
    for key, value in values.items():
        first.save(key, value)
    retyped = first.secret.lower().replace("-", " ")
    assert Client(start().port, retyped).values() == values


def test_a_stale_save_gets_the_current_record_and_changes_nothing(live):
    student = live.join("Léa")
    student.save(ANSWER, "one")
    old = student.revisions[ANSWER]
    student.save(ANSWER, "two")
    current = {"error": "stale", "revision": student.revisions[ANSWER], "value": "two"}
    for base in (old, None, 99):
        response = student.ask(f"PUT api/work/{ANSWER}", {"base": base, "value": "other"})
        assert (response.status, response.json) == (409, current)
    assert student.refusal("PUT api/work/new", {"base": old, "value": 1}) == (409, "stale")
    assert student.values() == {ANSWER: "two"}


def test_of_saves_that_race_exactly_one_wins(live):
    student = live.join("Léa")

    def save(value):
        return student.ask("PUT api/work/k", {"base": None, "value": value}).status

    with ThreadPoolExecutor(20) as tabs:
        statuses = list(tabs.map(save, range(20)))
    assert sorted(statuses) == [200] + [409] * 19
    assert student.values() == {"k": statuses.index(200)}


def test_only_what_changed_since_a_revision_is_sent_again(live):
    student = live.join("Léa")
    student.save("a", 1)
    known = student("GET api/me")["revision"]
    student.save("b", 2)
    news = student(f"GET api/work?since={known}")
    assert (list(news["records"]), news["revision"]) == (["b"], student.revisions["b"])


@pytest.mark.parametrize(
    "body",
    [b"{", b"[]", b"{}", b"\xff", b'{"value":NaN}', b'{"value":1e999}', b'{"base":"1","value":1}']
    + [b'{"value":' + b"[" * depth + b"]" * depth + b"}" for depth in (100, 100_000)],
    ids=lambda body: str(body[:20]),
)
def test_a_malformed_save_is_refused(live, body):
    student = live.join("Léa")
    assert student.refusal("PUT api/work/k", body) == (400, "malformed")
    assert student.values() == {}


def test_sizes_are_limited_and_a_full_quota_can_be_freed(live, monkeypatch):
    monkeypatch.setattr(work, "WORK_BYTES", 1000)
    student = live.join("Léa")
    assert student.refusal("PUT api/work/k", {"value": "x" * 3_000_000}) == (413, "too_large")
    announced = student.ask("PUT api/work/k", headers={"Content-Length": str(10**10)})
    assert announced.status == 413
    assert student.refusal(f"PUT api/work/{'k' * 501}", {"value": 1}) == (413, "too_large")
    student.save("a", "x" * 900)
    assert student.refusal("PUT api/work/b", {"value": "x" * 200}) == (413, "quota")
    live.join("Noé").save("b", "x" * 200)
    student.save("a", None)
    student.save("b", "x" * 200)


def test_the_file_grows_with_the_work_and_not_with_the_saves(start, monkeypatch):
    monkeypatch.setattr(access, "BURST", 10**6)
    secret, revisions, sizes = start().join("Léa").secret, {}, []
    for _ in range(2):
        live = start()
        student = Client(live.port, secret)
        student.revisions = revisions
        for number in range(60):
            student.check(f"{number:03} " * 500, "failed")
        kept = live.teacher(f"GET api/students/1/questions/{QUESTION}")["checks"]
        live.stop()
        sizes.append(len(live.on_disk()))
    assert [int(check["code"][:3]) for check in kept] == [*range(59, 0, -1)][
        : checks.KEPT_PER_QUESTION
    ]
    assert sizes[1] <= sizes[0] + 8192
