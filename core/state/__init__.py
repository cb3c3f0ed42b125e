"""What a view is, its limits, and how links and typing change it."""
