"""Everything that only Season 2 has, grouped by what the user is doing."""
