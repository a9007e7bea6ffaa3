"""A worker starts from the memory image where it can, and no program can tell."""

import json

import pytest

from recre.site.bundle import packages_archive

STATE = """
import locale, os, sys, time
from recre.browser import startup
summer_noon = time.localtime(1_782_900_000)
answer = {
    "from the image": startup.warm_up.cache_info().hits == 1,
    "random": __import__("random").random(),
    "zone": [time.timezone, time.altzone, time.daylight, time.strftime("%H %Z", summer_noon)],
    "environment": dict(os.environ),
    "path": sorted(set(sys.path)),
    "executable": sys.executable,
    "folder": os.getcwd(),
    "modules": sorted(sys.modules),
    "encodings": [locale.getencoding(), sys.getfilesystemencoding()],
    "order of a set": list({"un", "deux", "trois", "quatre"}),
    "library": __import__("calendar").isleap(2028),
    "edited": getattr(startup, "EDITED", False),
    "deleted": not os.path.exists("/site/upemtk/__init__.py"),
}
"""

REFUSE_THE_IMAGE = """
const {set} = Int8Array.prototype.__proto__;
Int8Array.prototype.set = function (bytes, ...rest) {
    if (bytes instanceof Uint8Array && bytes.length > 20_000_000) throw new RangeError();
    return set.call(this, bytes, ...rest);
};
"""


def state_of(page):
    return page.evaluate("source => answer(source)", STATE)


@pytest.fixture
def edited(bare_site):
    """The site's Python, as it is assembled once a source has changed since the build."""
    archive = packages_archive()
    archive["text"] |= json.loads(bare_site["python.json"])["text"]
    archive["text"]["/site/recre/browser/startup.py"] += "EDITED = True"
    del archive["text"]["/site/upemtk/__init__.py"]
    return {"python.json": json.dumps(archive).encode()}


def test_the_image_is_used_until_a_source_changes_and_gives_the_same_python(open_bare, edited):
    quick = state_of(open_bare(timezone_id="Europe/Paris"))
    plain = state_of(open_bare(files=edited, timezone_id="Europe/Paris"))

    assert (quick["from the image"], quick["edited"]) == (True, False)
    assert (plain["from the image"], plain["edited"]) == (False, True)
    assert quick["zone"] == [-3600, -7200, 1, "12 UTC+0200"]
    differences = {name for name in quick if quick[name] != plain[name]}
    assert differences == {"from the image", "edited", "deleted", "random"}


def test_without_stack_switching_too_and_each_visit_draws_its_own_numbers(open_bare):
    first, second = (state_of(open_bare("lan", jspi=False)) for _ in range(2))
    assert first["from the image"]
    assert first["random"] != second["random"]


def test_a_browser_that_cannot_load_the_image_starts_without_it(open_bare):
    page = open_bare(worker_prefix=REFUSE_THE_IMAGE, slow_start=True)
    assert not state_of(page)["from the image"]
