"""What Industria and Industry share, and a small module for each edition."""
