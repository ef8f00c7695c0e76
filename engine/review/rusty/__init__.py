"""The review of Rusty Industry."""
