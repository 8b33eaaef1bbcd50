"""The modules, in the books' order. Each adds to the core through the hooks alone."""

from . import (  # noqa: I001, F401
    virulent_strain,
    mutation,
    bio_terrorist,
    quarantines,
    hinterlands,
    emergency_events,
    superbug,
)
