"""Prices, payments and what is sold twice."""
