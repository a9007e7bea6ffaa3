"""Pyodide-MkDocs-Theme (PMT): a Markdown page, and scripts in sections."""
