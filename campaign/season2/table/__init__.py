"""What only Season 2 brings to the table page."""
