"""The daily challenge: its pages, the computer's own try, and a server's post of the day."""
