"""Classic Pandemic around the table page: set-up, records, logs and reports."""
