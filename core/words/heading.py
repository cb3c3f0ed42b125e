"""The name that stands above both tabs, unless the link has a title."""

PRODUCT = "Best Estimates"
