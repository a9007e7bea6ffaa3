from recre.checker.asserts.session import SuiteSession


def printing(*names):
    return {name: f"print('{name}')" for name in names}


def test_run_and_the_console_have_their_own_sections(exercise, capsys):
    activity = exercise(**printing("env", "env_term", "tests", "secrets", "post_term", "post"))
    session = SuiteSession("import asyncio\nprint('editor')\n1 / 0", activity.questions[0])
    assert session.run().error.line == 3
    assert session.evaluate("await asyncio.sleep(0, 7)").error is None
    assert capsys.readouterr().out.split() == [
        "env",
        "editor",
        "post",
        "env_term",
        "7",
        "post_term",
    ]


def test_nothing_follows_an_env_that_failed(exercise, capsys):
    activity = exercise(env="1 / 0", **printing("post"))
    error = SuiteSession("print('editor')", activity.questions[0]).run().error
    assert "`env` of `exo.py`" in error.message.text("en")
    assert capsys.readouterr().out == ""


def test_the_console_knows_the_definitions_and_the_restrictions(exercise, capsys):
    [question] = exercise("SANS='sum'", env="K = 3").questions
    session = SuiteSession("def f(x):\n    return K * x\nassert False", question)
    session.define()
    session.evaluate("f(2)")
    assert capsys.readouterr().out == "6\n"
    assert "forbids `sum`" in session.evaluate("sum([])").error.message.text("en")
    assert SuiteSession("\nsum([])", question).run().error.line == 2
