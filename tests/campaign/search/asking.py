"""Asks the search without a database."""

from functools import partial

from campaign.classic import reference as classic
from campaign.search.ranking import search
from campaign.season2.browsing import reference as season2


def ask(world, question):
    """The ids of the answers, best first. Without a world, in the classic game."""
    reference = partial(season2.reference, world) if world else classic.reference
    return [entry.id for entry in search(reference, question)]
