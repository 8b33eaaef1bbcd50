"""The events, by the box that they come in."""

from . import base, brink, emergency  # noqa: F401
