"""The built-in card sets, and the reader of those that users write."""
