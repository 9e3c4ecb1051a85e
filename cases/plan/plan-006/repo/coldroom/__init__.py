"""Fridge alarms."""
