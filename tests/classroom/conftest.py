import io
import warnings
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from recre.checker.runner import ProcessRunner
from recre.classroom.assignment import gather
from recre.classroom.grading import grade
from recre.classroom.intake.entries import entries_in_memory
from recre.classroom.output.files import write_results
from recre.classroom.scheme import read_scheme
from recre.exercises import workfile
from recre.exercises.catalogue import find_activity, load_catalogue


@pytest.fixture(scope="session")
def catalogue():
    return load_catalogue()


@pytest.fixture(scope="session")
def hanoi(catalogue):
    return find_activity(catalogue, "hanoi")


@pytest.fixture(scope="session")
def solutions(hanoi):
    return [question.solution("fr") for question in hanoi.questions]


@pytest.fixture(scope="session")
def right(solutions):
    return "\n".join(solutions)


@pytest.fixture(scope="session")
def download(hanoi):
    """The site's file for a student who got everything right, or for a guest."""

    def write(student, activity=hanoi):
        answers = {question.id: question.solution("fr") for question in activity.questions}
        return workfile.download(activity, answers, "fr", student)

    return write


@pytest.fixture(scope="session")
def zipped():
    """From a dict or a list of pairs. A name may be text, raw bytes or a `ZipInfo`."""

    def make(files):
        buffer, raw_names = io.BytesIO(), {}
        with ZipFile(buffer, "w", ZIP_DEFLATED) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # on duplicate names
            for name, data in files.items() if isinstance(files, dict) else files:
                # `zipfile` cannot write a name in raw bytes, so a stand-in is replaced afterwards.
                if isinstance(name, bytes):
                    stand_in = f"{len(raw_names)}#".rjust(len(name), "#")
                    raw_names[stand_in.encode()], name = name, stand_in
                archive.writestr(name, data)
        data = buffer.getvalue()
        for stand_in in sorted(raw_names, key=len, reverse=True):
            data = data.replace(stand_in, raw_names[stand_in])
        return data

    return make


@pytest.fixture(scope="session")
def assignment(catalogue, zipped):
    def make(files, **options):
        data = files if isinstance(files, bytes) else zipped(files)
        return gather(entries_in_memory({"class.zip": data}), catalogue, "en", **options)

    return make


@pytest.fixture(scope="session")
def runner():
    with ProcessRunner() as runner:
        yield runner


@pytest.fixture
def results(assignment, runner, tmp_path):
    """Grades a class, and returns the folder of its results."""

    def write(files, **options):
        gathered = assignment(files, **options)
        write_results(gathered, read_scheme(gathered.activity), grade(gathered, runner), tmp_path)
        return tmp_path

    return write
