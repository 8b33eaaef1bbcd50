"""What events and roles are worth, where a position does not show it."""

from ...classic.catalogue import CARDS

# In actions: an event is played once it would gain more than this.
_EVENTS = {
    "airlift": 9.5,
    "government-grant": 4.4,
    "one-quiet-night": 5.5,
    "forecast": 4.6,
    "resilient-population": 1.2,
    "borrowed-time": 6.5,
    "commercial-travel-ban": 5.5,
    "mobile-hospital": 3.2,
    "new-assignment": 1.3,
    "rapid-vaccine-deployment": 3.2,
    "re-examined-research": 14.0,
    "remote-treatment": 6.5,
    "special-orders": 2.0,
    "advance-team": 3.9,
    "emergency-conference": 6.0,
    "emergency-response": 2.6,
    "infection-rumor": 3.2,
    "local-initiative": 3.2,
    "resource-planning": 0.5,
    "sample-delivery": 16.0,
    "regional-response-team": 2.0,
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
    return _EVENTS.get(CARDS[card].feature, 2.5)


def role_worth(role: str) -> float:
    return 0.5 * (len(_ROLES) - _ROLES.index(role)) if role in _ROLES else 0.0
