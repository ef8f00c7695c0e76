"""The pictures of Rusty Industry."""
