"""The two ways an input can be wrong."""

from .facts import Fact


class IllegalMoveError(Exception):
    """A well-formed input that the rules refuse. `reason` says why, in words for the page."""

    def __init__(self, reason: Fact) -> None:
        super().__init__(f"{reason.code} {reason.params}")
        self.reason = reason


class MalformedError(ValueError):
    """Bytes or data that are not a state or an input at all."""
