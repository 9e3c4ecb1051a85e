"""What reading the project showed: its code, history, README and red flags."""

from collections.abc import Iterator

from vetrepo.checks.check import title
from vetrepo.narrate.facts import language_name
from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.history import HistoryFacts
from vetrepo.records.inventory import InventoryFacts
from vetrepo.records.lint import LintFacts
from vetrepo.records.readme import ReadmeFacts, Truth
from vetrepo.records.red_flags import RedFlagFacts
from vetrepo.records.review import ReviewFacts
from vetrepo.report.exhibits.blocks import Block, functions_table, largest_first, pairs, place, table
from vetrepo.report.scan import share
from vetrepo.rules.phrases import listed
from vetrepo.text import counted


def describe_architecture(code: ArchitectureFacts) -> Iterator[Block]:
    yield pairs(
        "The code",
        {
            "Unreadable product code": code.unread_lines and f"about {counted(code.unread_lines, 'line')}",
            "Test code": counted(code.test_lines, "line"),
            "Lines by language": ", ".join(f"{language_name(it)} {n:,}" for it, n in largest_first(code.languages)),
            "Functions by risk": ", ".join(f"{n:,} {level.lower()}" for level, n in code.functions_by_risk.items()),
            "Entry points": listed(code.entry_points, 8),
            "Only partly readable": listed(code.syntax_errors, 8),
        },
    )
    left_out = [
        (each.kind, each.reason, each.files, share(each.percent), listed([file.path for file in each.largest], 5))
        for each in code.left_out
    ]
    headings = ("Kind", "Why", "Files", "Of all code, by size", "The largest")
    yield table("Not measured as product", headings, left_out, essential=True)
    yield functions_table("The riskiest functions", code.riskiest, essential=False)
    folders = [(folder.path, folder.role, folder.files, folder.lines) for folder in code.layout]
    yield table("Layout", ("Folder", "Role", "Files", "Lines"), folders)
    clones = [(clone.lines, listed(map(place, clone.places), 6)) for clone in code.clones]
    yield table("Duplicated blocks", ("Lines", "Copies"), clones)
    yield table("Files that import each other", (), [(listed(cycle, 12),) for cycle in code.import_cycles])


def describe_lint(lint: LintFacts) -> Iterator[Block]:
    read = f"{counted(lint.lines, 'line')} in {counted(lint.files, 'file')}"
    yield pairs("The linter", {"Linter": f"{lint.linter} {lint.version}, with vetrepo's fixed rules", "Read": read})
    hits = [(place(hit.location), hit.rule + " (likely bug)" * hit.likely_bug, hit.message) for hit in lint.examples]
    yield table("Examples", ("Where", "Rule", "Message"), hits, prose=True)
    yield table("Findings by rule", ("Rule", "Findings"), largest_first(lint.by_rule))


def describe_history(history: HistoryFacts) -> Iterator[Block]:
    yield pairs(
        "The history",
        {
            "In the last year": counted(history.commits_last_year, "commit"),
            "Bus factor": f"{history.bus_factor}: the fewest people on whom most of the work rests",
            "Commits that wrote today's code": history.code_commits
            and f"{history.code_commits:,}, the last on {history.last_code_commit}",
            "Code whose authors have left": history.orphaned_percent and f"{history.orphaned_percent:.0f}%",
            "Code unchanged since one commit": history.uploaded_percent and f"{history.uploaded_percent:.0f}%",
        },
    )
    key = [(it.name, f"{it.percent_of_files:.0f}%", "no" if it.left else "yes") for it in history.key_authors]
    yield table("Who knows the code", ("Name", "Author of files", "Active in its last year"), key, essential=True)
    yield table("Contributors", ("Name", "Commits"), [(each.name, each.commits) for each in history.top_contributors])


def describe_readme(readme: ReadmeFacts) -> Iterator[Block]:
    yield pairs("The README", {"Read": listed(readme.readmes, 8)})
    captions = {
        Truth.FALSE: "False statements",
        Truth.UNCHECKED: "Statements that we could not check",
        Truth.TRUE: "True statements, which earn nothing",
    }
    for truth, caption in captions.items():
        rows = [(place(each.location), each.text, each.why) for each in readme.statements if each.truth is truth]
        yield table(caption, ("Where", "It says", "What we found"), rows, essential=truth is Truth.FALSE, prose=True)


def describe_review(review: ReviewFacts) -> Iterator[Block]:
    yield pairs(
        "The review",
        {
            "Method": "following names and data through the code, without running it",
            "Read": f"{review.files_read:,} of {counted(review.files, 'file')}",
            "Taken for": f"{'an' if review.shape == 'application' else 'a'} {review.shape}"
            + (f", built on {listed(review.frameworks, 6)}" if review.frameworks else ""),
            "Checks that crashed": listed(review.crashed),
        },
    )
    seen = []
    for it in review.sightings:
        where = place(it.location) if it.location else (it.commit or "")[:10]
        seen.append((title(it.kind), where, it.quote or it.subject.replace("`", "")))
    yield table("What it saw", ("Pattern", "Where", "The line"), seen)


def describe_red_flags(facts: RedFlagFacts) -> Iterator[Block]:
    yield pairs(
        "The search",
        {
            "Looked for": "secrets, hostile install scripts, and notes to automated reviewers",
            "Old versions of files read": facts.old_versions_read,
            "Harmless secrets": facts.harmless_secrets and f"{facts.harmless_secrets:,}, such as those of tests",
        },
    )
    secrets = [
        (
            place(each.location),
            each.kind,
            f"taken out in {each.removed_in[:10]}" if each.removed_in else "in the files",
            each.doubt or "none",
        )
        for each in facts.secrets
    ]
    yield table("Secrets, whose values we never keep", ("Where", "What", "Now", "Doubt"), secrets, essential=True)
    scripts = [(place(each.location), each.hook, each.behaviour) for each in facts.install_scripts]
    yield table("Install scripts", ("Where", "Hook", "What it does"), scripts, essential=True)
    notes = [(place(each.location), each.place, each.demand) for each in facts.reviewer_notes]
    yield table("Notes to automated reviewers", ("Where", "In", "What it does"), notes, essential=True)
    routes = [
        (f"{route.method} {route.path}", "edit or delete" if route.alters else "add", place(route.location))
        for app in facts.web_apps
        for route in app.open_routes
    ]
    yield table("Routes with no authentication", ("Route", "Anyone can", "Where"), routes, essential=True)


def describe_inventory(facts: InventoryFacts) -> Iterator[Block]:
    sources = {"Its purpose": facts.purpose_from, "The sign of its generator": facts.generator_from}
    others = {"Other secrets that it needs": ", ".join(facts.other_keys)}
    yield pairs("Sources", {name: at and place(at) for name, at in sources.items()} | others)
    services = [(it.name, it.kind, ", ".join(it.keys), it.holds, place(it.locations[0])) for it in facts.services]
    yield table("Outside services", ("Service", "For", "Keys", "It has", "Where"), services, essential=True)
    tables = [(it.name, ", ".join(it.personal), place(it.location) if it.location else "") for it in facts.tables]
    yield table(
        "Tables", ("Table", "Personal data, by the columns' names", "Where"), tables, essential=len(tables) < 30
    )
    yield table("Frameworks", ("Name", "Version"), [(it.name, it.version or "") for it in facts.frameworks])
    yield table("Pages and operations in the code", (), [(it,) for it in (*facts.pages, *facts.operations)])
