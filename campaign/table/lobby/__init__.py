"""The lobby's pages, and what the table shows about its people."""
