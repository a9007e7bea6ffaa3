import sys

# What is under `native` is for Windows's Python, to which `test_under_wine.py` hands it.
collect_ignore = ["test_under_wine.py"] if sys.platform == "win32" else ["native"]
