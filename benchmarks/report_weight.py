"""How large a saved report is, and how soon it can be used: python benchmarks/report_weight.py FOLDER/report.html"""

import argparse
import shutil
import statistics
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

RUNS = 5


def seconds_until_usable(browser: Browser, report: Path) -> tuple[float, float]:
    """From asking for the page until a click on its first citation has opened the evidence: by the clock, and the
    processor time of the page's process, which a busy machine changes less.
    """
    page = browser.new_page()
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    began = time.perf_counter()
    page.goto(report.resolve().as_uri())
    page.locator("button.cite").first.click()
    page.locator(":popover-open").wait_for()
    seconds = time.perf_counter() - began
    metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
    page.close()
    return seconds, metrics["ProcessTime"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    report = parser.parse_args().report
    with sync_playwright() as playwright:
        no_names = "--host-resolver-rules=MAP * ~NOTFOUND"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[no_names])
        clock, processor = zip(*(seconds_until_usable(browser, report) for _ in range(RUNS)), strict=True)
    print(f"{report.stat().st_size / 1e6:.2f} MB. Until usable, the median of {RUNS}:")
    print(f"{statistics.median(clock):.2f} s by the clock, {statistics.median(processor):.2f} s of processor time")


if __name__ == "__main__":
    main()
