"""Fuzzing what reads text from outside. The tests run the same readers on a few seeded inputs."""
