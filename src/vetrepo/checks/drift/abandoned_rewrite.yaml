severity: low
is_finding: false
message: 'Two generations of the code coexist: {subject}.{detail}'
reason: The rewrite or migration was never completed, so each change must find the live copy first.
fix: Decide which one stays, port what it lacks, and delete the other.
rank: 20
fires:
  - says: Only the old one is in use. The new one has no `purge`
    files:
      main.py: |
        import store
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      store.py: |
        def load():
            return 1
        def purge():
            return 2
      store_v2.py: |
        def load():
            return 3
  - says: the new `shop_v2/` stands beside the rest of the code
    files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      shop_v2/till.py: |
        def ring():
            return 1
silent:
  - like: 0
    files:
      store_v2.py: ''
  - why: A version of the API.
    files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      api/v2/shop.py: |
        def show():
            return 1
      shop.py: |
        def show():
            return 2
  - files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      blog_v1.py: |
        def show():
            return 1
      blog.py: |
        def show():
            return 2
