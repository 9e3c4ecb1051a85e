"""Ways in for an attacker. These checks are no security audit."""
