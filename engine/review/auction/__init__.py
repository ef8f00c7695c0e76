"""The review of Industria and Industry."""
