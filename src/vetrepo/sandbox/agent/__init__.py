"""The first process inside a sandbox. It runs commands, moves files and enforces limits for the host.

It runs on a bare interpreter, so this package imports only the standard library and itself.
"""
