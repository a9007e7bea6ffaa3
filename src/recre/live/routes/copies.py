"""The teacher reads the students' work, collects it, marks it and hands it back."""

from recre.classroom.collected import CURRENT
from recre.live.routes import bodies
from recre.live.routes.access import Call
from recre.live.routes.bodies import field
from recre.live.store import checks, collecting, marking, work


def read_question(call: Call) -> object:
    question = bodies.key(call.request.path_params["question"])
    code = work.value_of(call.database, call.student, f"answer/{question}")
    return {
        "code": code if isinstance(code, str) else None,
        "checks": checks.latest(call.database, call.student, question),
    }


def collect(call: Call) -> object:
    return collecting.collect(call.database, field(call.body(), "title", str, ""))


def read_collection(call: Call) -> object:
    return collecting.read(call.database, collection_named(call.request.path_params["collection"]))


def remove_collection(call: Call) -> object:
    collecting.remove(call.database, bodies.number(call.request.path_params["collection"]))
    return {}


def read_marks(call: Call) -> object:
    return {"marks": marking.all_marks(call.database)}


def save_marks(call: Call) -> object:
    body = call.body()
    base, value = field(body, "base", int | None, None), field(body, "value", object)
    return {"revision": marking.save_marks(call.database, call.student, base, value)}


def hand_back(call: Call) -> object:
    body = call.body()
    collection = collection_named(body.get("collection"))
    if collection is not None:
        collecting.heading(call.database, collection)
    marking.hand_back(call.database, call.student, collection, field(body, "value", object))
    return {}


def collection_named(name: object) -> int | None:
    """None stands for the work as it is now."""
    return None if name in (None, CURRENT) else bodies.number(name)
