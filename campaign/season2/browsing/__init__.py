"""What the campaign pages show, worked out from a world and the calendar. Nothing here writes."""
