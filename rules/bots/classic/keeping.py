"""What events and roles are worth, where a position does not show it."""

from ...classic.catalogue import CARDS

# In actions: an event is played once it would gain more than this.
_EVENTS = {
    "airlift": 3.5,
    "government-grant": 2.5,
    "one-quiet-night": 4.0,
    "forecast": 3.0,
    "resilient-population": 2.0,
    "borrowed-time": 3.5,
    "commercial-travel-ban": 3.5,
    "mobile-hospital": 2.5,
    "new-assignment": 1.0,
    "rapid-vaccine-deployment": 2.5,
    "re-examined-research": 4.5,
    "remote-treatment": 5.0,
    "special-orders": 1.5,
    "advance-team": 3.0,
    "emergency-conference": 3.0,
    "emergency-response": 2.0,
    "infection-rumor": 2.5,
    "local-initiative": 2.5,
    "resource-planning": 0.4,
    "sample-delivery": 4.0,
    "regional-response-team": 1.5,
}
# The best first, for the way that these bots play.
_ROLES = (
    "medic",
    "scientist",
    "researcher",
    "quarantine-specialist",
    "generalist",
    "operations-expert",
    "dispatcher",
    "containment-specialist",
    "colonel",
    "archivist",
    "troubleshooter",
    "epidemiologist",
)


def keeping_worth(card: str) -> float:
    return _EVENTS.get(CARDS[card].feature, 2.0)


def role_worth(role: str) -> float:
    return 0.5 * (len(_ROLES) - _ROLES.index(role)) if role in _ROLES else 0.0
