"""The ship's log: a story of our own, worked out from the timeline whenever it is read."""
