severity: medium
message: The README documents the command or flag {subject}, which the CLI does not implement.
reason: Its usage examples fail.
fix: Implement it, or correct the README.
names:
  read_arguments: argparse click typer commander yargs minimist argv parseArgs
  launchers: $ python python3 -m node npx uv poetry run
fires:
  - says: '`--output`'
    files:
      main.py: |
        import argparse
        def main():
            argparse.ArgumentParser().add_argument("--out")
        if __name__ == "__main__":
            main()
      README.md: |
        # A
        ```
        python main.py --output x
        ```
silent:
  - edit: {'"--out"': '"--output"'}
  - edit: {python main.py: pip install}
