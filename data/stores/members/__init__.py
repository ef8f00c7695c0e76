"""What is kept about each member: their choices, their table alerts, and the limits on what they may do."""
