"""From a click or a command to the handler of the feature that answers it. It knows no feature."""
