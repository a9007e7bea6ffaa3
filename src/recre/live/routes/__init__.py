"""The class over HTTP: who may ask for what, and how often. See docs/live-api.md."""
