"""One scene, one event queue, three back ends."""

LIBRARIES = ("davistk", "fltk", "upemtk")
"""The packages that students import it by."""
