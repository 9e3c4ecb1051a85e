severity: medium
message: The README claims “{subject}”, but {detail}.
reason: It is documented and not implemented.
fix: Build it, or take it out of the README.
rank: 21
names:
  stands_alone: zero_dependencies no_dependencies dependency-free zero-dependency
  sends_nothing: nothing_leaves never_leaves no_data_leaves no_network_calls
fires:
  - says: but no code implements PDF
    files:
      main.py: |
        def main():
            bill()  # TODO: pdf
        if __name__ == "__main__":
            main()
      README.md: |
        # Books
        ## Features
        - PDF invoices
  - says: in `hooks.py`
    files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      hooks.py: |
        def slack():
            return 1
      README.md: |
        # A
        ## Features
        - Posts to Slack
  - says: '`loyalty` and `vouchers`'
    files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      README.md: |
        # A
        ## Features
        - Loyalty vouchers
  - says: authentication
    files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      README.md: |
        # A
        It has authentication to protect your API.
  - says: depends on `requests`
    files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      README.md: |
        # A
        Zero dependencies.
      requirements.txt: requests
  - says: no code reads `shop.yaml`
    files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      README.md: |
        # A
        Put your settings in `shop.yaml`.
  - says: posts data to `events.example`
    files:
      main.py: |
        import requests
        requests.post("https://events.example/v1", json=notes)
      README.md: Nothing leaves your computer.
silent:
  - why: The front end that it names is kept elsewhere.
    files:
      app.py: |
        from flask import Flask
        Flask(__name__).add_url_rule("/books", view_func=lambda: [])
      README.md: |
        # Books
        - Frontend (React)
  - edit: {'## Features': '## Roadmap'}
  - like: 1
    edit: {def main: "import hooks\ndef main"}
  - like: 2
    edit: {print(1): print(shop.voucher)}
  - like: 3
    edit: {It has: Use}
  - files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      README.md: |
        # A
        The sync is scheduled by cron.
  - files:
      main.py: |
        import tarfile
        def main():
            tarfile.open("a", "w:gz")
        if __name__ == "__main__":
            main()
      README.md: |
        # A
        - Compressed with gzip
  - files:
      main.py: |
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      README.md: |
        # A
        | Route | Does |
        |---|---|
        | Home | Loyalty vouchers |
