severity: medium
message: In {within}, `{subject}` has items removed while it is being iterated.
reason: The loop skips items, or raises an error.
fix: Iterate over a copy, or build a new collection.
fires:
  - files:
      shelf.py: |
        def prune(jobs):
            for job in jobs:
                if job.done:
                    jobs.remove(job)
silent:
  - edit:
      'in jobs:': 'in list(jobs):'
  - edit:
      remove(job): "remove(job)\n            break"
