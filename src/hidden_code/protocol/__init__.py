"""What travels between clients and the server. The client's types are generated from it."""

VERSION = 1
