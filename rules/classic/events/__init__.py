"""The events, by the box that they come in."""

from . import base  # noqa: F401
