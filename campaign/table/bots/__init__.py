"""What the table shows of bots and of the advisor."""
