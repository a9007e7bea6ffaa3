import pytest


@pytest.fixture
def static(tmp_path):
    """Stands for the built page, which only the browser tests need in earnest."""
    folder = tmp_path / "static"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text('<html lang="fr"><link href="content.fr.json"></head>')
    (folder / "single-file.html").write_text(
        '<html lang="fr"><meta charset="utf-8"><title>Récré</title>'
        '<script type="module">start("assets/worker-1.js")</script>',
        encoding="utf-8",
    )
    (folder / "assets/worker-1.js").write_text("work();")
    (folder / "service-worker.js").write_text("listen();")
    (folder / "assets/page-1.js").write_text("draw();")
    return folder
