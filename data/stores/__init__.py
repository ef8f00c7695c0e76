"""One module of SQL for each kind of thing that is kept."""
