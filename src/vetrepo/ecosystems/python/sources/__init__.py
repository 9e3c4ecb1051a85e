"""The places where a project says how its tests are run, one module each."""
