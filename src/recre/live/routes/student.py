"""What a student may ask, before joining and after."""

from recre.live import codes
from recre.live.refusals import Denied
from recre.live.routes import bodies
from recre.live.routes.access import Call
from recre.live.routes.bodies import field
from recre.live.store import marking, room, students, work
from recre.live.store.database import as_json


def read_room(call: Call) -> object:
    return room.read(call.database)._asdict()


def join(call: Call) -> object:
    body, today = call.body(), room.read(call.database)
    if not codes.are_alike(field(body, "code", str, ""), room.class_code(call.database)):
        raise Denied("wrong_code")
    # Before the name is looked at, so that nobody learns who is on a roster.
    if today.roster or not today.open:
        raise Denied("roster_only" if today.roster else "door_closed")
    return students.admit(call.database, field(body, "name", str))._asdict()


def read_news(call: Call) -> object:
    student = students.find(call.database, call.student)
    return {
        "id": student.id,
        "name": student.name,
        "group": student.group,
        "revision": student.revision,
        "hand": student.hand,
        "feedback": marking.latest_feedback_time(call.database, student.id),
        "room": read_room(call),
    }


def read_work(call: Call) -> bytes:
    """The values go out as they are stored, without being parsed."""
    since = bodies.number(call.request.query_params.get("since", 0))
    records = ",".join(
        f'{as_json(record.key)}:{{"revision":{record.revision},"value":{record.json}}}'
        for record in work.records(call.database, call.student, since)
    )
    revision = students.find(call.database, call.student).revision
    return f'{{"records":{{{records}}},"revision":{revision}}}'.encode()


def save_record(call: Call) -> object:
    body, key = call.body(), bodies.key(call.request.path_params["key"])
    base, value = field(body, "base", int | None, None), field(body, "value", object)
    return {"revision": work.save(call.database, call.student, key, base, value)}


def move_hand(call: Call) -> object:
    body = call.body()
    if not field(body, "raised", bool):
        students.lower_hand(call.database, call.student)
        return {"hand": None}
    question = field(body, "question", str | None, None)
    hand = students.raise_hand(call.database, call.student, question and bodies.key(question))
    return {"hand": hand}


def read_feedback(call: Call) -> object:
    return {"feedback": marking.feedback_for(call.database, call.student)}
