"""What open pages poll, and the guards around every request."""
