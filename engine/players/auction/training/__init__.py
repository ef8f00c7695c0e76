"""Training the expert's two networks for Industria or Industry."""
