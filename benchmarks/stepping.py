"""What recording a run costs, how large the recording is, and how soon a step shows.

Each program takes about 10,000 steps over a list of 1,000 items. The plain run is the same program
through the same route, without recording. In CPython, that is processor time for reading, compiling
and running it and, when recording, for writing the JSON. In the page, it is from the click to
"Program finished". Plain and recorded runs alternate, and figures are medians.

A step's time is the processor time of the page's main thread, from moving the slider to the end of
the next frame, for 100 steps drawn at random. The flood is timed as that thread's longest pause.
"""

import json
import statistics
import threading
import time
import tracemalloc
from random import Random

from playwright.sync_api import Page, sync_playwright

from benchmarks.chromium import launch
from benchmarks.page import built_site, time_clicks, visit, write
from benchmarks.table import Row, duration, print_table
from recre.browser import channel, exercise
from recre.site.server import SiteServer

RUNS = 15
JUMPS = 100
FRAME = 1 / 60

PROGRAMS = {
    "bubble sort": """\
t = [(i * 7919) % 1000 for i in range(SIZE)]
for passe in range(4):
    for j in range(999):
        if t[j] > t[j + 1]:
            t[j], t[j + 1] = t[j + 1], t[j]
""",
    "a write at each turn": """\
t = list(range(SIZE))
for i in range(5000):
    t[i % 1000] += i
""",
    "a sum": """\
def somme(t):
    total = 0
    for x in t[:1000]:
        total += x
    return total
t = list(range(SIZE))
for _ in range(5):
    somme(t)
""",
    "append and pop": """\
t = list(range(SIZE))
for i in range(3333):
    x = t.pop()
    t.append(x + 1)
""",
}

FLOOD = "for i in range(10000): print(1)"

SEEKING = """async (share) => {
  const slider = document.querySelector(".stepping input[type=range]");
  slider.value = Math.round(share * slider.max);
  slider.dispatchEvent(new Event("input", {bubbles: true}));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return slider.ariaValueText.includes(` ${slider.valueAsNumber + 1} `);
}"""

LONGEST_PAUSE = """async () => {
  let [longest, last] = [0, performance.now()];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  await timeClicks(["Run"], FINISHED);
  await new Promise((resolve) => setTimeout(resolve, 200));
  clearInterval(timer);
  return longest / 1000;
}"""

FINISHED = ".console-block > .console-note:last-child"


def sized(program: str, size: int = 1000) -> str:
    return program.replace("SIZE", str(size))


def run_here(source: str, record: bool) -> list[str]:
    """The events that the page would get."""
    lines: list[str] = []
    channel.current = channel.Channel(lambda line, _: lines.append(line), lambda _: False, "en")
    assert exercise.run("en", source, record=record)["error"] is None
    return lines


def seconds_here(source: str, record: bool) -> float:
    start = time.process_time()
    run_here(source, record)
    return time.process_time() - start


def ratio_row(job: str, pairs: list[tuple[float, float]]) -> Row:
    plain, recorded = (statistics.median(side) for side in zip(*pairs, strict=True))
    return Row(job, duration(recorded), f"plain: {duration(plain)}", recorded / plain, at_most=10)


def rows_here(name: str, source: str) -> Row:
    events = json.loads(run_here(source, True)[0])["events"]
    lines = sum(isinstance(event, int) for event in events)
    # A new comment each time, so that no cache spares either side its compiling.
    texts = [f"{source}# {run}" for run in range(RUNS)]
    pairs = [(seconds_here(f"{text} a", False), seconds_here(f"{text} b", True)) for text in texts]
    return ratio_row(f"CPython, {name}, {lines:,} steps", pairs)


def memory_row() -> Row:
    def peak(size: int) -> int:
        tracemalloc.start()
        run_here(sized(PROGRAMS["a write at each turn"], size), True)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    small, large = peak(1000), peak(2000)
    job = "peak memory of the same writes, in a list twice as long"
    return Row(job, f"{large / 1e6:.2f} MB", f"{small / 1e6:.2f} MB", large / small, at_most=1.2)


def step_times(page: Page) -> list[float]:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def clock() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    assert page.evaluate(SEEKING, 0)
    random, seconds = Random(0), []
    for _ in range(JUMPS):
        start = clock()
        assert page.evaluate(SEEKING, random.random())
        seconds.append(clock() - start)
    return seconds


def rows_in_page(page: Page, name: str, source: str) -> list[Row]:
    write(page, source)
    pairs = []
    for run in range(RUNS):
        plain = time_clicks(page, ["Run"], FINISHED)
        pairs.append((plain, time_clicks(page, ["Step by step"], FINISHED)))
        page.locator(".stepping").wait_for()
        if run == RUNS - 1:
            seconds = sorted(step_times(page))
        page.keyboard.press("Escape")
    frame = f"a frame: {duration(FRAME)}"
    steps = {"median": statistics.median(seconds), "slowest": seconds[-1]}
    return [
        ratio_row(f"page, {name}", pairs),
        *(
            Row(f"page, {name}, {which} step", duration(step), frame, step / FRAME, at_most=1)
            for which, step in steps.items()
        ),
    ]


def flood_row(page: Page) -> Row:
    write(page, FLOOD)
    script = LONGEST_PAUSE.replace("FINISHED", json.dumps(FINISHED))
    pause = statistics.median(page.evaluate(script) for _ in range(5))
    job = f"page, longest pause during `{FLOOD}`"
    return Row(job, duration(pause), f"a frame: {duration(FRAME)}", pause / FRAME)


def main() -> None:
    rows = [rows_here(name, sized(program)) for name, program in PROGRAMS.items()]
    rows.append(memory_row())
    server = SiteServer(built_site(), "127.0.0.1", 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        page = visit(launch(playwright), f"http://localhost:{server.port}/#/sandbox")
        page.evaluate("loaded.python")
        for name, program in PROGRAMS.items():
            rows += rows_in_page(page, name, sized(program))
        rows.append(flood_row(page))
    print_table(rows)


if __name__ == "__main__":
    main()
