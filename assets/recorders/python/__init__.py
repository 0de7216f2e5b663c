"""Runs an unedited Python program, and writes what its recursive functions do."""
