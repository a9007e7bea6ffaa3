"""Tells the activity's own files, which Capytale puts beside the students', from submissions."""

from collections.abc import Collection, Sequence

from recre.classroom.intake import names, people
from recre.classroom.intake.items import Item

CAPYTALE_REPORT = "rapport.txt"


def provided_among(items: Sequence[Item], is_capytale: bool) -> list[Item]:
    if len(items) < 2:
        return []
    imported = {name for item in items for glance in item.glances for name in glance.imports}
    files = (item for item in items if item.is_file and not item.student)
    return [f for f in files if _is_module(f, imported) or (is_capytale and _is_attached(f))]


def _is_module(file: Item, imported: Collection[str]) -> bool:
    if file.download or not names.is_script(file.name):
        return False
    if file.answers:
        return file.label in imported and not file.reader.vocabulary.names_a_person(file.label)
    return file.label in imported or file.label in people.USUAL_FILE_NAMES


def _is_attached(file: Item) -> bool:
    """Capytale names a student's file `Nom_Prénom`, and it is a script, a notebook or a zip."""
    if file.answers:
        return bool(file.download) and not file.glances[0].has_markers
    is_work = names.is_script(file.name) or file.name.lower().endswith(".zip")
    return not (is_work and "_" in file.label and not file.label.islower())
