"""The bar over the table: the game, the round's figures and the main commands."""
