"""What all the devices at one table see alike, worked out once for each version of the campaign.

Polls and taps reuse it. Any other page starts afresh, and leaves its work here.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar, cast

from django.utils.translation import get_language

from campaign.live.polls import version_of
from campaign.models import Campaign

T = TypeVar("T")

TABLES_KEPT = 100


class Shared:
    """Nothing in it may depend on who is looking, or be changed by whoever takes it out."""

    def __init__(self, campaign: Campaign | None = None) -> None:
        self.campaign, self.version = campaign, campaign and version_of(campaign)
        self._parts: dict[Hashable, Any] = {}

    def part(self, name: Hashable, make: Callable[[], T]) -> T:
        if name not in self._parts:
            self._parts[name] = make()
        return cast(T, self._parts[name])

    def inherit(self, earlier: "Shared", *names: Hashable) -> None:
        """Take over parts that are known not to have changed."""
        self._parts |= {name: earlier._parts[name] for name in names if name in earlier._parts}


_latest: OrderedDict[tuple[int, str | None], Shared] = OrderedDict()
_lock = Lock()


def campaign_at(campaign_id: int, version: str) -> Campaign | None:
    found = _latest.get((campaign_id, get_language()))
    return found.campaign if found and found.version == version else None


def shared_at(campaign: Campaign, *, reuse: bool) -> Shared:
    key = campaign.pk, get_language()
    with _lock:
        found = _latest.pop(key, None)
        if not (reuse and found and found.version == version_of(campaign)):
            found = Shared(campaign)
        _latest[key] = found
        if len(_latest) > TABLES_KEPT:
            _latest.popitem(last=False)
    return found
