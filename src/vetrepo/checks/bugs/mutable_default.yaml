severity: medium
message: In {within}, `{subject}` is a mutable default that is changed in place, and so is shared by all.
reason: State leaks from one call, or one instance, to the next.
fix: Make the value inside the function, or in `__init__`.
fires:
  - files:
      shelf.py: |
        def tag(name, tags=[]):
            tags.append(name)
            return tags
  - says: '`Cart.items`'
    files:
      shelf.py: |
        class Cart:
            items = []
            def __init__(self):
                self.total = 0
            def add(self, item):
                self.items.append(item)
  - says: '`DEFAULTS`'
    files:
      index.js: |
        const DEFAULTS = { size: 1 };
        function options(given) {
          return Object.assign(DEFAULTS, given);
        }
silent:
  - edit:
      tags.append(name): print([*tags, name])
  - like: 1
    edit:
      self.total = 0: self.items = []
  - like: 2
    edit:
      (DEFAULTS,: ({}, DEFAULTS,
