import shutil
import subprocess
from datetime import datetime

import pytest

from recre.classroom.dates import readable_date

MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
WRITTEN = {
    **{
        f"lundi {day} {month} 2026, {day}:05": datetime(2026, day, day, day, 5)
        for day, month in enumerate(MONTHS.split(), 1)
    },
    "Mardi, 03 Novembre 2026, 14:05": datetime(2026, 11, 3, 14, 5),
    "mer. 1er juil. 2026 à 9\u00a0h\u00a030": datetime(2026, 7, 1, 9, 30),
    "03/11/2026 14:05": datetime(2026, 11, 3, 14, 5),
    "2026-11-03 14:05": datetime(2026, 11, 3, 14, 5),
}
READ_BACK = (
    'foreach (file("php://stdin") as $line) echo date("Y-m-d\\TH:i", strtotime($line)), " ";'
)


@pytest.mark.skipif(not shutil.which("php"), reason="needs PHP")
def test_php_reads_back_the_very_minute_that_moodle_wrote():
    lines = "\n".join(readable_date(cell, "fr") for cell in WRITTEN)
    php = subprocess.run(["php", "-r", READ_BACK], input=lines, capture_output=True, text=True)
    assert [datetime.fromisoformat(word) for word in php.stdout.split()] == list(WRITTEN.values())


@pytest.mark.parametrize(
    "cell", ["hier", "3 mars, 10:12", "31 février 2026, 10:12", "3 jui 2026, 1:00"]
)
def test_no_date_is_made_up(cell):
    assert readable_date(cell, "fr") is None


@pytest.mark.parametrize(("cell", "site"), [("-", "fr"), ("Tuesday, 3 March 2026, 2:05 PM", "en")])
def test_what_moodle_can_read_is_left_alone(cell, site):
    assert readable_date(cell, site) == cell
