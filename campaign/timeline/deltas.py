"""A position as its difference from the one before: `[{changed fields}, [removed fields]]`.

It works on the stored JSON, so it knows no rule. The first of a game differs from an empty one.
"""

from collections.abc import Iterable, Iterator

import msgspec

from campaign.models import Entry

_Fields = dict[str, msgspec.Raw]
_POSITION = msgspec.json.Decoder(_Fields)
_DELTA = msgspec.json.Decoder(tuple[_Fields, list[str]])


def between(earlier: Entry, entry: Entry) -> str:
    """Both have their positions."""
    is_a_move = earlier.game == entry.game and earlier.previous is not None
    old = _POSITION.decode(earlier.position) if is_a_move else {}
    new = _POSITION.decode(entry.position)
    changed = {name: value for name, value in new.items() if old.get(name) != value}
    return msgspec.json.encode((changed, [name for name in old if name not in new])).decode()


def with_positions(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Fills in the positions of one game's standing moves, each of which has it or a delta."""
    fields: _Fields = {}
    last = None
    for entry in entries:
        if entry.position:
            fields = _POSITION.decode(entry.position)
        else:
            changed, removed = _DELTA.decode(entry.delta)
            fields = (fields if entry.previous == last else {}) | changed
            for name in removed:
                del fields[name]
            entry.position = msgspec.json.encode(fields).decode()
        last = entry.revision
        yield entry
