"""The card table: layout, scene, motion and input."""
