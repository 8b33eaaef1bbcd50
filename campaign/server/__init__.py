"""The process and its computer: environment, locks, signals and failures."""
