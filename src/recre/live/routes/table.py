"""Every route under `api/`, by who may use it."""

import math
import sqlite3
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from recre.live.refusals import Denied
from recre.live.routes import bodies, copies, register, student
from recre.live.routes.access import Access, Handler
from recre.live.routes.desk import Desk
from recre.live.routes.ticket import Ticket
from recre.live.store.database import Database, as_json
from recre.text import LANGUAGES, Refusal


def api(database: Database, desk: Desk, ticket: Ticket) -> Starlette:
    access = Access(database, ticket)
    anyone: dict[str, Handler] = {
        "GET /room": student.read_room,
        "POST /join": student.join,
        "POST /ticket": access.redeem_ticket,
    }
    students: dict[str, Handler] = {
        "PUT /work/{key:path}": student.save_record,
        "GET /me": student.read_news,
        "GET /work": student.read_work,
        "PUT /hand": student.move_hand,
        "GET /feedback": student.read_feedback,
    }
    teacher: dict[str, Handler] = {
        "GET /class": partial(desk.read_board, access.seen),
        "PATCH /class": desk.arrange_room,
        "DELETE /class": desk.erase,
        "POST /class/code": desk.replace_code,
        "GET /invitation": desk.read_invitation,
        "GET /export": desk.export,
        "POST /roster": register.add_roster,
        "POST /codes": register.issue_codes,
        "POST /students": register.add_student,
        "PATCH /students/{student}": register.change_student,
        "DELETE /students/{student}": register.remove_student,
        "GET /students/{student}/work": student.read_work,
        "GET /students/{student}/questions/{question:path}": copies.read_question,
        "PUT /students/{student}/marks": copies.save_marks,
        "PUT /students/{student}/feedback": copies.hand_back,
        "GET /marks": copies.read_marks,
        "POST /collections": copies.collect,
        "GET /collections/{collection}": copies.read_collection,
        "DELETE /collections/{collection}": copies.remove_collection,
    }
    routes = [
        Route(name.split()[1], guarded(handler), methods=[name.split()[0]])
        for guarded, handlers in (
            (access.for_students, students),
            (access.for_anyone, anyone),
            (access.for_the_teacher, teacher),
        )
        for name, handler in handlers.items()
    ]
    refusals = (Denied, Refusal, HTTPException, sqlite3.DatabaseError)
    app = Starlette(routes=routes, exception_handlers=dict.fromkeys(refusals, _refuse))
    app.router.redirect_slashes = False
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    denied = _as_denied(error)
    facts, headers = dict(denied.facts), dict(bodies.HEADERS)
    if isinstance(wait := facts.pop("retry_after", None), float | int):
        headers["Retry-After"] = str(max(1, math.ceil(wait)))
    if denied.cause == "unknown_secret":
        headers["WWW-Authenticate"] = "Bearer"
    return Response(as_json({"error": denied.cause} | facts), denied.status, headers)


def _as_denied(error: Exception) -> Denied:
    match error:
        case Denied():
            return error
        case Refusal():
            return Denied("refused", message={each: error.message.text(each) for each in LANGUAGES})
        case HTTPException():
            return Denied("not_found")
    return Denied("not_stored")
