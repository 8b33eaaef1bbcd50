"""The Haven Log site: it stores campaigns and shows them. Game rules live in `rules`."""
