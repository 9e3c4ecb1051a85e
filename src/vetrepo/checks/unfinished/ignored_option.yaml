severity: medium
message: The command-line option `{subject}` is accepted and never acted on.
reason: Users who pass it are silently ignored.
fix: Make it do what it says, or remove it.
sensitive_to:
  renaming: Click finds a parameter by its option's name.
fires:
  - says: '`--dry-run`'
    files:
      main.py: |
        import argparse
        def main():
            parser = argparse.ArgumentParser()
            parser.add_argument("--dry-run")
            go(parser.parse_args())
        if __name__ == "__main__":
            main()
  - says: '`--force`'
    files:
      main.py: |
        import click
        @click.command()
        @click.option("--force")
        def main(force):
            go()
        if __name__ == "__main__":
            main()
silent:
  - edit: {parse_args()): parse_args().dry_run)}
  - edit: {go(parser.parse_args()): go(**vars(parser.parse_args()))}
  - like: 1
    edit: {go(): go(force)}
