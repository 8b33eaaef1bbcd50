"""What things are worth to a bot. The unit is roughly one action."""

from types import SimpleNamespace

W = SimpleNamespace(
    incident=2.7,
    steep=0.4,
    home=0.3,
    carried=0.13,
    fade=0.8,
    lying=0.06,
    action=0.8,
    set=26.0,
    draw=2.5,
    hand_over=8.5,
    meet=0.8,
    go=0.35,
    ready=1.3,
    crowd=2.6,
    card=0.9,
    suit=0.12,
    step=13.0,
    errand=0.9,
    exposure=4.5,
    haven=0.3,
    hurry=8.0,
    hold=1.0,
    tilt=3.0,
    hope=0.7,
    waiting=0.35,
    near=0.3,
    reply=0.6,
    produce=1.1,
)
