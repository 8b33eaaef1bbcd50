#!/usr/bin/env python3
"""The `havenlog` command, run from a checkout."""

from campaign.cli import main

if __name__ == "__main__":
    main()
