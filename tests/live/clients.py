"""A class's users, over real HTTP on this machine."""

import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import quote

QUESTION = "hanoi/deplace_1"
ANSWER = f"answer/{QUESTION}"


class Client:
    def __init__(self, port, secret=None, id=None):
        self.port, self.secret, self.id = port, secret, id
        self.revisions = {}

    def ask(self, route, body=None, headers=()):
        """`ask("GET api/room")` gives the response, with its `data` and any `json`."""
        method, path = route.split(" ", 1)
        headers = dict(headers) | (
            {"Authorization": f"Bearer {self.secret}"} if self.secret else {}
        )
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, f"/{path}", data, headers)
            response = connection.getresponse()
            response.data = response.read()
        is_json = response.headers["Content-Type"] == "application/json"
        response.json = json.loads(response.data) if is_json else None
        return response

    def __call__(self, route, body=None):
        response = self.ask(route, body)
        assert response.status == 200, (route, response.status, response.data)
        return response.json

    def refusal(self, route, body=None):
        response = self.ask(route, body)
        return response.status, response.json.get("error")

    def save(self, key, value):
        body = {"base": self.revisions.get(key), "value": value}
        self.revisions[key] = self(f"PUT api/work/{quote(key)}", body)["revision"]

    def values(self):
        return {key: record["value"] for key, record in self("GET api/work")["records"].items()}

    def check(self, code, status, mistake=None):
        self.save(ANSWER, code)
        verdict = {"status": status, "score": int(status == "passed"), "mistake": mistake}
        self.save(f"check/{QUESTION}", {"code": code, "message": f"about {mistake}"} | verdict)


class Class:
    def __init__(self, path, port, code, key):
        self.path, self.port, self.code = path, port, code
        self.anyone, self.teacher = Client(port), Client(port, key)

    def join(self, name):
        slip = self.anyone("POST api/join", {"code": self.code, "name": name})
        return Client(self.port, slip["secret"], slip["id"])

    def on_disk(self):
        """The file and its journal, byte for byte."""
        return b"".join(each.read_bytes() for each in self.path.parent.glob(f"{self.path.name}*"))
