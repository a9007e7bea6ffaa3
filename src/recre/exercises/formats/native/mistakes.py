"""Reads what a teacher has to say about each known mistake."""

from recre.exercises.activity import Activity
from recre.exercises.formats.native.manifest import read_toml
from recre.exercises.wording import as_typed, is_text, translated
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)


def mistake_messages(activity: Activity) -> dict[str, Message]:
    """The table `mistake` of the activity's `messages.toml`."""
    path = activity.folder / "messages.toml"
    table = read_toml(path).get("mistake", {}) if path.is_file() else {}
    if not isinstance(table, dict):
        raise Refusal(messages("mistake.not_text", path=path, name="NAME"))
    for name, text in table.items():
        if not is_text(text):
            raise Refusal(messages("mistake.not_text", path=path, name=name))
    return {name: as_typed(translated(text)) for name, text in table.items()}
