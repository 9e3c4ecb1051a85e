"""What is being bought, in a few lines that need no glossary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vetrepo.narrate.facts import language_name
from vetrepo.narrate.gaps import access_unchecked
from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.audit import AuditFacts
from vetrepo.records.history import HistoryFacts
from vetrepo.records.inventory import InventoryFacts, Table
from vetrepo.rules.phrases import ago, agreeing, listed
from vetrepo.rules.results import Results
from vetrepo.text import counted, one_line

_LICENCES = {
    "permissive": "Anyone who has a copy may use and sell it, with credit to its authors.",
    "weak_copyleft": "It may go into a closed product, but changes to its own files must be shared with that product.",
    "strong_copyleft": "It cannot be made closed: whoever is given it, or a product built on it, is owed the source.",
    "other": "Have a lawyer read its terms.",
}
_OVER_A_NETWORK = " That includes those who only use it over a network."
_MOST_NAMED, _MOST_TOLD = 10, 3


class Item(NamedTuple):
    label: str
    text: str
    evidence: str


def bought(results: Results) -> Iterator[Item]:
    if inventory := results.inventory:
        yield from (Item(label, text, inventory.id) for label, text in _product(inventory.facts))
    if code := results.architecture:
        yield Item("Size", _size(code.facts), code.id)
    if history := results.history:
        yield Item("Who wrote it", _makers(history.facts), history.id)
    if audit := results.audit:
        yield Item("Licence", _licence(audit.facts), audit.id)


def clean_results(results: Results, has_a_red_flag: bool) -> Iterator[Item]:
    """Of the checks that have no row in the table of stages, so that a clean result is seen too."""
    if (search := results.red_flags) and not has_a_red_flag:
        partly = "No secret or hostile script found, but who can reach whose data was not checked."
        yield Item("Red flags", partly if access_unchecked(results) else "None found.", search.id)
    if (readme := results.readme) and (checked := readme.facts.true + readme.facts.false):
        yield Item("README", f"{readme.facts.false:,} of {counted(checked, 'statement')} false.", readme.id)
    if audit := results.audit:
        if (known := audit.facts.known_vulnerabilities) is not None:
            text = f"{known:,} known, {audit.facts.serious_vulnerabilities or 0:,} serious." if known else "None known."
            yield Item("Vulnerabilities", text, audit.id)
        elif any(part.packages_checked for part in audit.facts.parts):
            yield Item("Vulnerabilities", "Only partly checked.", audit.id)


def license_of(audit: AuditFacts) -> str:
    return (audit.license.expression or "not one that we know") if audit.license else "none stated"


def in_short(inventory: InventoryFacts) -> str:
    """`Made with Lovable, on React and Vite. It relies on Supabase and Stripe.`"""
    names = [it.name for it in inventory.frameworks]
    whole = tuple(f"{it} " for it in (*names, *(it.name for it in inventory.services)))  # React Router is part of React
    stack = listed([it for it in names if not it.startswith(whole)][:_MOST_TOLD])
    made = ", ".join(filter(None, [inventory.generator and f"with {inventory.generator}", stack and f"on {stack}"]))
    services = listed((it.name for it in inventory.services), _MOST_TOLD + 1)
    return " ".join(filter(None, [made and f"Built {made}.", services and f"It relies on {services}."]))


def _product(it: InventoryFacts) -> Iterator[tuple[str, str]]:
    served = (("page", it.pages), ("operation", it.operations))
    if sizes := listed(counted(len(them), name) for name, them in served if them):
        yield "What it offers", f"{sizes}, for {listed(it.features, 8)}." if it.features else f"{sizes}."
    if stack := [f"{each.name} {each.version or ''}".strip() for each in it.frameworks]:
        yield "Built on", f"{listed(stack, _MOST_NAMED)}."
    if it.tables:
        yield "Its data", f"{counted(len(it.tables), 'table')}. {_personal(it.tables)}".strip()
    handed = [each.name for each in it.services]
    if keys := sum(len(each.keys) for each in it.services) + len(it.other_keys):
        handed.append(f"{keys:,} keys and settings" if keys > 1 else "one key" if handed else "One key")
    if handed:
        yield "To be handed over", f"{listed(handed, _MOST_NAMED + 2)}."
    held = dict.fromkeys(each.holds for each in it.services if each.holds)
    holders = {what: [each.name for each in it.services if each.holds == what] for what in held}
    if outside := [f"{listed(names)} {agreeing(len(names), 'have')} {what}." for what, names in holders.items()]:
        yield "Not in the repository", " ".join(outside[:_MOST_TOLD])
    if ties := [each.lock_in for each in it.services if each.lock_in]:
        yield "Lock-in", " ".join(ties[:2])
    if it.generator:
        yield "Origin", f"Built with {it.generator}, an AI tool. That costs nothing in the score."


def _personal(tables: Sequence[Table]) -> str:
    holders = listed(one_line(it.name, 30) for it in tables if it.personal)
    columns = listed(dict.fromkeys(one_line(name, 30) for it in tables for name in it.personal), 6)
    return f"Personal data lies in {holders}: {columns}." if holders else ""


def _size(code: ArchitectureFacts) -> str:
    names = dict.fromkeys(language_name(name) for name, _ in Counter(code.languages).most_common())
    return f"{counted(code.product_lines, 'line')} of {listed(list(names)[:2]) or 'code'}."


def _makers(past: HistoryFacts) -> str:
    people = f" by {counted(past.authors, 'person', 'people')}" if past.authors else ""
    text = f"{counted(past.commits, 'saved change')}{people}, the last {ago(past.days_since_last_commit)}."
    if past.bots:
        bots = listed((it.name for it in past.bots), _MOST_TOLD)
        text += f" Bots and AI agents ({bots}) made or helped with {past.bot_commits / past.commits:.0%} of them."
    if past.authors > 1:
        text += f" Most of it rests on {counted(past.bus_factor, 'person', 'people')}."
    return text


def _licence(audit: AuditFacts) -> str:
    if not audit.license:
        return "None is stated, so only its owner may use it. Have the rights assigned in writing."
    name = one_line(license_of(audit), 60)
    return f"{name[0].upper()}{name[1:]}. {_LICENCES[audit.license.kind]}{_OVER_A_NETWORK * name.startswith('AGPL')}"
