"""What the dialogs are built from."""
