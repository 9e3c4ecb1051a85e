"""`vetrepo mcp`: assess, scan, Polygraph and the investigator's tools, for a coding agent."""
