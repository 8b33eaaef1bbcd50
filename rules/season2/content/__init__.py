"""The actions, jobs, events, stickers and objective of an unopened box."""

from . import (
    abilities,
    basics,
    building,
    events,
    jobs,
    production,
    recons,
    scars,
    supplies,
    travel,
    upgrades,
)

__all__ = [
    "abilities",
    "basics",
    "building",
    "events",
    "jobs",
    "production",
    "recons",
    "scars",
    "supplies",
    "travel",
    "upgrades",
]
