"""The CPU time that the review of the code adds to an assessment: `python benchmarks/review_speed.py TARGET...`."""

import sys
import time

from vetrepo.inspector import Inspection, Orders, review_code
from vetrepo.settings import read_settings
from vetrepo.source import open_target

settings = read_settings("none")
for target in sys.argv[1:]:
    with open_target(target, settings=settings) as snapshot:
        inspection = Inspection(snapshot, settings, Orders(run=False))
        _ = inspection.projects, inspection.history  # the other tools have paid for these
        began = time.process_time()
        summary = review_code.examine(inspection, None).summary
        print(f"{time.process_time() - began:5.2f} s  {snapshot.name}: {summary}")
