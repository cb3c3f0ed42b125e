"""Development chores."""
