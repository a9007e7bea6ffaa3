"""A teacher's script that validates and grades, as the first release let one write it."""

import sys
from pathlib import Path

from recre.checker.authoring.discovery import activity_folders
from recre.checker.authoring.validation import validate
from recre.checker.catalogue import load_catalogue, open_activity
from recre.checker.isolation import ProcessRunner

from recre.checker import workfile
from recre.classroom.assignment import gather
from recre.classroom.grading import grade
from recre.classroom.intake.entries import open_entries
from recre.classroom.intake.programs import read_work
from recre.classroom.output.files import write_results
from recre.classroom.output.publishing import publish
from recre.classroom.scheme import read_scheme

exercises = Path(sys.argv[1])
[activity] = [open_activity(folder=folder) for folder in activity_folders(exercises)]
assert not activity.is_pmt
first = activity.questions[0]
text = workfile.join(activity, {first.id: first.solution("fr")}, "fr")
assert workfile.section(text, first).strip() == first.solution("fr").strip()
for name in ("class", "draft"):
    Path(name).mkdir()
Path("class/Un.py").write_text(text, encoding="utf-8")

catalogue = load_catalogue(exercises)
with ProcessRunner() as runner, open_entries(Path("class"), lambda _: False) as entries:
    problems = [finding.problem for finding in validate(exercises, runner, "en")]
    assert problems and not any(problems)
    assignment = gather(entries, catalogue, "en")
    assert read_work(assignment.submissions[0], assignment.activity, catalogue, "en").answers
    scheme = read_scheme(assignment.activity)
    write_results(assignment, scheme, grade(assignment, runner), Path("draft"))
assert publish(Path("draft"), Path("out")) == []
