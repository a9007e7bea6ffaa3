from playwright.sync_api import expect

DOUBLE = 'def double(x):\n    """\n    >>> double(2)\n    4\n    """\n    return x + {}\n'


def test_the_console_reports_doctests_old_code_and_floods(student, assert_accessible):
    page, console = student.page, student.console
    page.goto("#/sandbox")
    student.run(DOUBLE.format("1"))
    expect(console).to_contain_text("1 exemple échoue sur 1")
    expect(console.get_by_role("definition")).to_have_text(["4", "3"])
    expect(console.get_by_role("button")).to_contain_text("3")

    stale = page.get_by_text("la console garde les anciennes fonctions")
    expect(stale).to_have_count(0)
    student.write(DOUBLE.format("x"))
    student.enter("double(40)")
    expect(console).to_contain_text("41")
    expect(stale).to_be_visible()
    assert_accessible(page)
    student.run()
    expect(console).to_contain_text("1 exemple réussi sur 1")
    expect(stale).to_have_count(0)

    student.run("for i in range(10_000):\n    print(i)")
    expect(console.get_by_text("Programme terminé")).to_be_in_viewport()
    printed = console.locator(".console-stdout").all_text_contents()
    kept = [int(line) for line in "".join(printed).split()]
    assert len(kept) > 3_000 and kept == list(range(kept[0], 10_000))
    expect(console).to_contain_text("Le début de la sortie")

    student.run("import time\nfor i in range(10**6):\n    print(i)\n    time.sleep(0.01)")
    expect(console).to_contain_text("\n40\n")
    console.press("Home")
    page.wait_for_function("() => !document.querySelector('.console-log').scrollTop")
    expect(console).to_contain_text(str(int(console.text_content().split()[-1]) + 30))
    assert console.evaluate("log => log.scrollTop") == 0
