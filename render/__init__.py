"""A view in; pictures, panels and wording out."""
