"""The benchmarks that keep us honest: case packs for understanding a project, and ranking sets for scoring one."""
