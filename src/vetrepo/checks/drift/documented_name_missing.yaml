severity: medium
message: The README's examples use {subject}, which {is} not in the code.
reason: The documented API is not the real one, so the examples fail.
fix: Correct the examples, and run them in the tests.
sensitive_to:
  renaming: The README names a parameter.
fires:
  - says: '`stats()`'
    files:
      kit.py: |
        class Cache:
            def __init__(self, size=1):
                print(size)
      README.md: |
        # A
        ```python
        from kit import Cache
        cache = Cache()
        cache.stats()
        ```
  - says: '`ttl=`'
    edit: {? "Cache()\ncache.stats()" : Cache(ttl=5)}
  - says: '`slugify`'
    files:
      package.json: '{"name": "kit", "main": "index.js"}'
      index.js: export function slug(text) { return text; }
      README.md: |
        # A
        ```js
        import { slugify } from 'kit';
        ```
silent:
  - edit: {'class Cache:': "class Cache:\n    stats = print"}
  - edit: {'class Cache:': 'class Cache(dict):'}
  - like: 2
    edit: {'{ slugify }': '{ slug }'}
