"""Looking up a rule. A title supplies the entries that are open, and nothing else is indexed."""
