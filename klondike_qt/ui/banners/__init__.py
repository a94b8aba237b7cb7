"""What floats over the table: messages, banners and the result of a win."""
