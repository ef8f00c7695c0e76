"""The pictures of Industria and Industry."""
