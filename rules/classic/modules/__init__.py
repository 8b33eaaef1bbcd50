"""The modules. Each adds to the core through the hooks alone."""
