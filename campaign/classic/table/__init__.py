"""What only classic Pandemic brings to the table page."""
