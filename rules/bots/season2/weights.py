"""What things are worth to a bot. The unit is roughly one action."""

from types import SimpleNamespace

W = SimpleNamespace(
    incident=4.0,
    steep=0.8,
    horizon=(0.25, 0.3, 0.25, 0.2),
    carried=0.2,
    fade=0.65,
    lying=0.05,
    action=1.2,
    set=14.0,
    draw=8.0,
    hand_over=6.0,
    easy=4.0,
    meet=0.6,
    go=0.35,
    ready=0.9,
    card=0.9,
    suit=0.12,
    step=11.0,
    errand=0.8,
    exposure=7.0,
    haven=0.3,
    hurry=3.0,
    hope=0.7,
    near=0.3,
    reply=0.6,
    produce=2.2,
)
