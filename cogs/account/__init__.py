"""A member's own choices, and erasing their data."""
