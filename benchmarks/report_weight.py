"""How large a saved report is, and how soon it can be used: python benchmarks/report_weight.py FOLDER/report.html"""

import argparse
import shutil
import statistics
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

RUNS = 5


def seconds_until_usable(browser: Browser, report: Path) -> float:
    """From asking for the page until a click on its first citation has opened the evidence."""
    page = browser.new_page()
    began = time.perf_counter()
    page.goto(report.resolve().as_uri())
    page.locator("button.cite").first.click()
    page.locator(":popover-open").wait_for()
    seconds = time.perf_counter() - began
    page.close()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    report = parser.parse_args().report
    with sync_playwright() as playwright:
        no_names = "--host-resolver-rules=MAP * ~NOTFOUND"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[no_names])
        times = [seconds_until_usable(browser, report) for _ in range(RUNS)]
    median, size = statistics.median(times), report.stat().st_size / 1e6
    print(f"{size:.2f} MB; usable in {median:.2f} s, the median of {RUNS} ({min(times):.2f} to {max(times):.2f})")


if __name__ == "__main__":
    main()
