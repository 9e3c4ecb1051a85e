severity: medium
message: In {within}, new ids are generated from the length of `{subject}`.
reason: Ids collide after a deletion, or when two are made at once.
fix: Use a counter that never goes back, a database sequence or a UUID.
fires:
  - files:
      shelf.py: |
        def add(tasks, title):
            tasks.append({"id": len(tasks) + 1, "title": title})
silent:
  - edit:
      len(tasks) + 1: uuid4()
  - why: The list is made anew each time.
    edit:
      '    tasks.append': "    tasks = []\n    tasks.append"
