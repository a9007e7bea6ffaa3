"""Why a request is turned down. The page puts each cause into words."""

from http import HTTPStatus

STATUSES = {
    "malformed": HTTPStatus.BAD_REQUEST,
    "bad_name": HTTPStatus.BAD_REQUEST,
    "refused": HTTPStatus.BAD_REQUEST,
    "unknown_secret": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "wrong_code": HTTPStatus.FORBIDDEN,
    "door_closed": HTTPStatus.FORBIDDEN,
    "roster_only": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "too_slow": HTTPStatus.REQUEST_TIMEOUT,
    "name_taken": HTTPStatus.CONFLICT,
    "stale": HTTPStatus.CONFLICT,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "quota": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "too_fast": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_guesses": HTTPStatus.TOO_MANY_REQUESTS,
    "not_stored": HTTPStatus.INSUFFICIENT_STORAGE,
}


class Denied(Exception):
    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(cause)
        self.cause, self.status, self.facts = cause, STATUSES[cause], facts
