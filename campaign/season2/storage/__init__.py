"""Season 2's world in the database: its snapshots, its rows and the real box."""
