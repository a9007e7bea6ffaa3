"""The teacher keeps the list of the class: who is in it, under which name, with which code."""

from recre.live.refusals import Denied
from recre.live.roster import read_roster
from recre.live.routes import bodies
from recre.live.routes.access import Call
from recre.live.routes.bodies import field
from recre.live.store import enrolment, students


def add_roster(call: Call) -> object:
    roster = read_roster(call.data, call.request.query_params.get("name", "CSV")[:200])
    return enrolment.enrol(call.database, roster)._asdict()


def issue_codes(call: Call) -> object:
    chosen = field(call.body(), "students", list | None, None)
    if chosen is None:
        chosen = [each.id for each in students.everyone(call.database) if not each.has_code]
    slips = students.issue_codes(call.database, [bodies.number(each) for each in chosen])
    return {"codes": [slip._asdict() for slip in slips]}


def add_student(call: Call) -> object:
    body = call.body()
    name, group = field(body, "name", str), field(body, "group", str, "")
    return students.admit(call.database, name, group)._asdict()


def change_student(call: Call) -> object:
    body, student = call.body(), students.find(call.database, call.student)
    if body.get("hand") is not None:
        raise Denied("malformed")
    if "name" in body or "group" in body:
        name, group = (
            field(body, "name", str, student.name),
            field(body, "group", str, student.group),
        )
        students.rename(call.database, student.id, name, group)
    if "hand" in body:
        students.lower_hand(call.database, student.id)
    return students.find(call.database, student.id)._asdict()


def remove_student(call: Call) -> object:
    students.remove(call.database, call.student)
    return {}
