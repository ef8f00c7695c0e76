"""The text and controls of Industria and Industry."""
