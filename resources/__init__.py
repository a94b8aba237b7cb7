"""Card art, icons, sounds, help pages and tables of deals."""
