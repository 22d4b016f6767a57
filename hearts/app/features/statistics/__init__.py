"""What the stored games add up to, and the file that carries them to another browser."""
