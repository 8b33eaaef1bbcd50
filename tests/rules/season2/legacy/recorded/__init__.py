"""The scripted players who recorded the sample campaign. `__main__` records it again."""

from pathlib import Path

SAMPLE = Path(__file__).parents[5] / "fixtures/legacy/sample-campaign.jsonl"
