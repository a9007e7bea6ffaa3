"""The page and the command line agree on every solution, starter and known mistake."""

from recre.checker.results import Job
from recre.checker.runner import ProcessRunner
from tests.submissions import CATALOGUE, what_it_calls

COMPARED = ("status", "score", "mistake", "verdicts", "example", "line")


def test_the_whole_catalogue_gets_the_same_results_in_both_hosts(open_bare):
    page = open_bare()
    in_page, on_command_line = {}, {}
    with ProcessRunner() as runner:
        for activity, question in ((a, q) for a in CATALOGUE for q in a.questions):
            earlier = what_it_calls(question)
            programs = {"solution": question.solution("fr"), "starter": question.starter("fr")}
            for name, source in (programs | question.mistakes()).items():
                request = {"questions": [question.id], "source": source, "earlier": earlier}
                [theirs] = page.evaluate(
                    "request => runtime.check(request)", {"activity": activity.id, **request}
                )
                [ours] = runner(Job(str(activity.folder), language="fr", **request))
                in_page[question.id, name] = [theirs[field] for field in COMPARED]
                on_command_line[question.id, name] = [getattr(ours, field) for field in COMPARED]
    assert len(in_page) > 150
    assert in_page == on_command_line
