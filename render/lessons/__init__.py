"""The lessons: their table, and the pages that lead to one."""
