"""Functions that the first release had in another form. `moved.py` puts them at their old paths."""
