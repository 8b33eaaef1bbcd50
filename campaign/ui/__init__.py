"""The design system: card faces, icons, widgets, portraits and shared form fields."""
