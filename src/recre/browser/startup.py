"""What a new worker does once, before its state becomes the one that every run starts from."""

import gc
import inspect
import sys
import time
from functools import cache
from importlib import import_module
from typing import NoReturn

from recre.text import Catalog, Language

JAVASCRIPT_MODULES = ("js", "pyodide_js")
NEEDED_BY_MOST_RUNS = ("recre.browser.exercise", "davistk", "_ast_unparse")


@cache
def warm_up() -> None:
    """Do now what each check would otherwise do again. A teacher's code waits until it is used.

    The build calls this, then saves Python's memory. A worker that starts from that image finds it
    done.
    """
    time.sleep = inspect.unwrap(time.sleep)
    for name in NEEDED_BY_MOST_RUNS:
        import_module(name)
    rehearse("fr")
    Catalog.read_all()
    # What is loaded stays for good, so the collector need not walk it during each run.
    gc.freeze()


def rehearse(language: Language) -> None:
    """A browser compiles WebAssembly as it is first used. Let that not be in a student's check."""
    # Imported late, so that they see Python's own `time.sleep`, and not Pyodide's.
    from recre.browser.catalogue import site_catalogue
    from recre.checker.judge import judge, prepare
    from recre.checker.results import Job

    activities = [prepare(str(activity.folder)) for activity in site_catalogue().built_in]
    folder = str(activities[0].folder)
    for question in activities[0].questions:
        list(judge(Job(folder, question.solution(language), [question.id], language, replay=True)))


def read_time_zone() -> None:
    """The image holds that of the machine that built it."""
    year = time.localtime().tm_year
    seasons = (time.localtime(time.mktime((year, month, 1, 0, 0, 0, 0, 0, -1))) for month in (1, 7))
    winter, summer = sorted(seasons, key=lambda moment: moment.tm_gmtoff)
    time.timezone, time.altzone = -winter.tm_gmtoff, -summer.tm_gmtoff
    time.daylight = int(time.timezone != time.altzone)
    time.tzname = (winter.tm_zone, summer.tm_zone)


def cut_off_javascript() -> None:
    """Make `import js` fail plainly. The guarantee is `web/src/runtime/worker/lockdown.ts`."""
    finder = import_module("_pyodide._importhook").jsfinder
    for name in JAVASCRIPT_MODULES:
        finder.unregister_js_module(name)
    for name in list(sys.modules):
        if name.partition(".")[0] in JAVASCRIPT_MODULES:
            del sys.modules[name]
    # A task left on the browser's event loop would outlive the run that made it.
    vars(import_module("pyodide.webloop"))["scheduleCallback"] = _refuse_task


def _refuse_task(*_details: object) -> NoReturn:
    raise RuntimeError("asyncio is not available")
