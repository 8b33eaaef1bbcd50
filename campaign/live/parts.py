"""Leaves out of a reply what the page holds already. static/js/morph.js is the other half.

Every part is rendered for its reader each time. Its digest is of that HTML and nothing else, so
it can neither be stale nor tell more than the part itself.
"""

import re
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from hashlib import blake2s

from django.http import HttpRequest
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

HEADER = "Parts-Held"


@dataclass(frozen=True)
class Parts:
    held: frozenset[str] = frozenset()

    @classmethod
    def of(cls, request: HttpRequest) -> "Parts":
        return cls(frozenset(request.headers.get(HEADER, "").split()))

    def mark(self, id: str, html: str) -> SafeString:
        """`html` is one element with no id and no part in it. If it is held, it is left empty."""
        tag = re.match(r"\s*<(\w+)", html)
        assert tag is not None
        digest = urlsafe_b64encode(blake2s((id + html).encode(), digest_size=6).digest()).decode()
        start = f'<{tag[1]} id="{escape(id)}" data-part="{digest}"'
        rest = f" data-held></{tag[1]}>" if digest in self.held else html[tag.end() :].rstrip()
        return mark_safe(start + rest)
