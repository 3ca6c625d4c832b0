"""A match against the computer. The reader has the first seat, and sees only what that seat may."""
