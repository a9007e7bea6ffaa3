"""The teacher runs the lesson: the board, the door, what is on offer, and the end of the class."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from starlette.responses import Response

from recre.exercises.activity import Activity
from recre.exercises.lesson_file import from_record, record_of
from recre.live import board, codes
from recre.live.export import class_archive
from recre.live.refusals import Denied
from recre.live.routes.access import Call
from recre.live.routes.bodies import HEADERS, field
from recre.live.routes.copies import collection_named
from recre.live.store import room
from recre.site.delivery import paced
from recre.text import LANGUAGES, Language


@dataclass(frozen=True)
class Desk:
    catalogue: Sequence[Activity]
    language: Language
    addresses: Callable[[], list[str]]
    """At which other computers reach the server."""
    show: Callable[[room.Room], None]
    """Makes the site follow the room."""

    def read_board(self, seen: Mapping[int, int], call: Call) -> object:
        return board.read(call.database, self.catalogue, seen)

    def arrange_room(self, call: Call) -> object:
        body, before = call.body(), room.read(call.database)
        lesson = field(body, "lesson", dict | None, before.lesson)
        if lesson is not None and "lesson" in body:
            lesson = record_of(from_record(lesson, self.catalogue))
        after = before._replace(
            open=field(body, "open", bool, before.open),
            solutions=field(body, "solutions", bool, before.solutions),
            lesson=lesson,
        )
        room.arrange(call.database, after)
        self.show(after)
        return after._asdict()

    def replace_code(self, call: Call) -> object:
        return {"code": room.replace_class_code(call.database)}

    def read_invitation(self, call: Call) -> object:
        """A teacher who came from another computer has shown that their own address works."""
        url = call.request.url
        is_local = url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
        own = [] if is_local else [f"{url.scheme}://{url.netloc}/"]
        links = [{"address": each} for each in dict.fromkeys([*own, *self.addresses()])]
        return {"code": room.class_code(call.database), "links": links}

    def export(self, call: Call) -> Response:
        query = call.request.query_params
        language = next(
            (each for each in LANGUAGES if each == query.get("language")), self.language
        )
        collection = collection_named(query.get("collection"))
        archive = class_archive(call.database, collection, self.catalogue, language)
        return paced(archive, HEADERS | {"Content-Type": "application/zip"})

    def erase(self, call: Call) -> object:
        typed = call.request.query_params.get("code", "")
        if not codes.are_alike(typed, room.class_code(call.database)):
            raise Denied("wrong_code")
        room.erase(call.database)
        self.show(after := room.read(call.database))
        return after._asdict()
