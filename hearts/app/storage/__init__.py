"""What is kept between visits: the games, and the player's progress besides them."""
