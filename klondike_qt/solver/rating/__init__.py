"""How hard a winnable deal is for a person."""
