"""Answering clicks, forms and commands: the one router, and what each control does."""
