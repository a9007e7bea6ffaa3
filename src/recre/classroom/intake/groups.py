"""Tells a folder that holds several students' work from one student's own."""

from collections.abc import Iterator, Sequence

from recre.classroom.intake import names, people
from recre.classroom.intake.items import Item, distinct

DEEPEST_GROUP = 6


def groups_among(items: Sequence[Item]) -> list[Item]:
    folders = [item for item in items if not item.is_file and item.depth < DEEPEST_GROUP]
    crowded = {folder for folder in folders if _holds_several(folder, is_alone=len(items) == 1)}
    return [f for f in folders if f in crowded or _is_group_of_one(f, bool(crowded))]


def _holds_several(folder: Item, is_alone: bool) -> bool:
    students = distinct(_students_in(folder))
    is_named_as_group = people.names_a_group(folder.label)
    if not is_named_as_group and sum(people.agree(folder.label, s) for s in students) == 1:
        return False
    guests = [c for c in folder.children if c.download and not c.student and c.answers]
    # One student's copies look like guests' files, so it takes another sign that this is a group.
    if not is_named_as_group:
        guests = [g for g in guests if is_alone and g.is_file and g.glances[0].has_markers]
    return len(students) + len(guests) > 1 and not folder.is_all_work


def _is_group_of_one(folder: Item, beside_groups: bool) -> bool:
    is_someones = folder.reader.vocabulary.names_a_person(folder.label) or folder.is_all_work
    may_be_a_group = people.names_a_group(folder.label) or (beside_groups and not is_someones)
    students = list(_students_in(folder)) if may_be_a_group else []
    return bool(students) and not any(people.agree(folder.label, name) for name in students)


def _students_in(folder: Item) -> Iterator[str]:
    """The more the folder's name is like a person's, the more it takes to find others in it."""
    is_person = folder.reader.vocabulary.names_a_person
    fewest_words = 1 if people.names_a_group(folder.label) else 2
    for child in folder.children:
        if not child.answers:
            continue
        label = names.without_copy_number(child.label)
        if child.student:
            if child.carried_names or is_person(child.student) or not is_person(folder.label):
                yield child.student
        elif is_person(label) and not child.download and len(people.words(label)) >= fewest_words:
            yield label
        elif child.is_file:
            yield from child.carried_names
        elif child.depth < DEEPEST_GROUP:
            yield from _students_in(child)
