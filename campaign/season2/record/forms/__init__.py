"""Each form turns what was changed on its page into entries for the engine."""
