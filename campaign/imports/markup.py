"""XML within the limits, with no entities of its own."""

import io
from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse
from django.utils.translation import gettext as _

from . import limits
from .log import Unreadable
from .text import damaged


def elements(source: IO[bytes] | io.StringIO, nodes: limits.Nodes) -> Iterator[Element]:
    """Each element as it closes, and so the root last."""
    depth = 0
    try:
        for event, element in iterparse(source, ("start", "end")):
            if event == "start":
                depth += 1
                limits.check_depth(depth)
                nodes.add(1)
            else:
                depth -= 1
                yield element
    except DefusedXmlException:
        message = _("The file defines XML entities. No play log does, so it was not read.")
        raise Unreadable(message) from None
    except ParseError as error:
        raise damaged(error.position[0] if isinstance(source, io.StringIO) else None) from None
