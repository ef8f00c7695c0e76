"""The messages, pages and files of a tournament."""
