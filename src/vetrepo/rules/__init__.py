"""The evidence, typed and summed up, as the checks, the rubric and the reports all read it."""
