severity: low
message: In {within}, the {detail} of `{subject}` is never checked.
reason: A failure passes for success, or surfaces later as another error.
fix: Check it, and raise an error that says what failed.
applies_to: [application, program]
is_finding: false
fires:
  - says: exit code
    files:
      main.py: |
        import subprocess
        def main():
            subprocess.run(["pg_dump", "shelf"])
            print("Saved")
        if __name__ == "__main__":
            main()
silent:
  - edit:
      '"])': '"], check=True)'
