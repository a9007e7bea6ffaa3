import gzip
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

from recre.site.mailbox import BOX_BYTES, MOST_BOXES, Mailboxes
from recre.site.server import SiteServer

WASM = bytes(range(256)) * 4000
SITE = {"index.html": b"<p>", "assets/a.js": b"f()", "assets/python.wasm": WASM}


@pytest.fixture(scope="module")
def ask():
    with SiteServer(SITE, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def request(path, method="GET", body=None, headers=()):
            with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
                connection.request(method, path, body, dict(headers))
                response = connection.getresponse()
                response.body = response.read()
                return response

        yield request
        server.shutdown()


def test_types_and_caching(ask):
    page, script = ask("/?from=moodle"), ask("/assets/a.js")
    assert (page.body, page.headers["Cache-Control"]) == (b"<p>", "no-cache")
    assert script.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in script.headers["Cache-Control"]
    assert ask("/", headers={"If-None-Match": page.headers["ETag"]}).status == 304
    assert ask("/", headers={"If-None-Match": script.headers["ETag"]}).status == 200
    assert ask("/", "HEAD").headers["Content-Length"] == "3"


@pytest.mark.parametrize("path", ["/../pyproject.toml", "/%2e%2e/LICENSE", "/assets/", "/%00"])
def test_only_the_sites_files_exist(ask, path):
    assert ask(path).status == 404


def test_a_class_arriving_at_once_gets_whole_compressed_files(ask):
    headers = {"Host": "teacher:8883", "Accept-Encoding": "gzip, deflate"}
    with ThreadPoolExecutor(35) as students:
        replies = list(
            students.map(lambda _: ask("/assets/python.wasm", headers=headers), range(35))
        )
    for reply in replies:
        assert reply.headers["Content-Type"] == "application/wasm"
        assert gzip.decompress(reply.body) == WASM


def test_mail_reaches_its_own_box_once_and_in_order(ask):
    with ThreadPoolExecutor() as worker:
        waiting = worker.submit(ask, "/mailbox/1-1?wait=20000")
        for box, text in [("2-2", b"a"), ("2-2", b"b"), ("1-1", b"c")]:
            ask(f"/mailbox/{box}", "POST", text)
        assert waiting.result().body == b"c"
    assert [ask("/mailbox/2-2?wait=0").body for _ in range(2)] == [b"ab", b""]


@pytest.mark.parametrize("length", ["-1", "many", str(BOX_BYTES + 1)])
def test_mail_of_an_impossible_length_is_refused(ask, length):
    assert ask("/mailbox/3-3", "POST", headers={"Content-Length": length}).status == 400


def test_unread_mail_takes_bounded_memory(run_async):
    boxes = Mailboxes()
    assert boxes.put("oldest", bytes(BOX_BYTES))
    assert not boxes.put("oldest", b"more")
    for number in range(MOST_BOXES):
        boxes.put(str(number), b"mail")
    assert [run_async(boxes.take(name, 0)) for name in ("0", "oldest")] == [b"mail", b""]
