"""Legend of the Five Rings, 4th edition."""
