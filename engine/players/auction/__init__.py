"""Computer opponents for Industria and Industry."""
