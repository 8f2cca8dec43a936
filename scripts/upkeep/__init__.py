"""Small jobs that keep a clone in order. Each is run as a program."""
