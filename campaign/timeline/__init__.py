"""A campaign's one append-only timeline: `writer` and `undo` change it, `reader` reads it."""
