"""The forms of the campaign pages. They check what was typed; the engine checks the rules."""
