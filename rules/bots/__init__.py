"""Players that are programs. They use the engine's public interface alone."""
