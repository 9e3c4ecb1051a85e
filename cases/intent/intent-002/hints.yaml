original_intent: >-
  Encrypted, incremental backups of photo folders to S3, with restore. It shrank to a tool that writes full tar archives
  to a local folder.
known_gaps:
  - The README promises AES-256 encryption, but archives are plain tar.gz and nothing encrypts them
  - The README says backups go to Amazon S3, but the upload was removed and only a local folder is written
  - The documented restore command does not exist
  - Backups are described as incremental, but every run archives every file
  - The README configures it with keepsake.yaml, while the code reads only keepsake.ini
  - The documented --exclude option is not accepted by the command line
  - The prune command deletes old backups and the README never mentions it
key_files:
  - README.md
  - keepsake/cli.py
  - keepsake/archive.py
  - keepsake/config.py
