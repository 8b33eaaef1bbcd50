"""The scripted players whose year is the tests' sample campaign. `__main__` records it again."""

from pathlib import Path

SAMPLE = Path(__file__).with_name("year.jsonl")
