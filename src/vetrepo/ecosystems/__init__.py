"""How each kind of project is found, installed and tested."""
