"""What the page draws, as codes and parameters that its locale files put into words."""
