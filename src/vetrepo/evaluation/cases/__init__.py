"""Case packs: small repositories with known gaps. A contestant answers one, and its response is scored."""
