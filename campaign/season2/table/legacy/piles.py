"""Sealed facts that change a pile on the map. See `Presenter.pile_changes`."""

PILE_CHANGES = {
    "hollow-man-placed": ("figure", 1),
    "hollow-man-removed": ("figure", -1),
    "hollow-man-moved": ("figure", -1),
    "cubes-shifted": ("cube", -1),
}
