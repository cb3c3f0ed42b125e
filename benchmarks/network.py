"""Slowing a real browser down, through Chromium's own emulation."""

ROUND_TRIP_MS = 100


def conditions(megabits: float | None = None) -> dict[str, float]:
    """For the DevTools command Network.emulateNetworkConditions."""
    rate = megabits * 1e6 / 8 if megabits else -1
    return {
        "offline": False,
        "latency": ROUND_TRIP_MS,
        "downloadThroughput": rate,
        "uploadThroughput": rate,
    }
