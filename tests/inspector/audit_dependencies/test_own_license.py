"""A licence that keeps anything back never reads as permissive, and an ordinary one still does."""

import re
import textwrap
from pathlib import Path

import pytest

from tests.inspector.audit_dependencies.auditing import node_app
from vetrepo.inspector.audit_dependencies.license_texts import read_license

MIT = """MIT License

Copyright (c) 2024 Shelf Ltd

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated
documentation files (the "Software"), to deal in the Software without restriction, including without limitation the
rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit
persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the
Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE
WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR
COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR
OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
"""
SHORT_MIT = re.sub(r"(?s)including without.*?do so, |, EXPRESS OR.*(?=\.)", "", MIT)
APACHE = (Path(__file__).parents[3] / "LICENSE").read_text("utf-8")
APACHE_HEADER = "Copyright 2024 Shelf Ltd\n\n" + APACHE[APACHE.rindex("Licensed under the Apache") :]
GPL = "GNU GENERAL PUBLIC LICENSE\nVersion 3, 29 June 2007\n\nUse the GNU Lesser General Public License instead."
LGPL = "GNU LESSER GENERAL PUBLIC LICENSE\nVersion 3, 29 June 2007\n\nIt incorporates the GNU General Public License."
CLOSED = "Copyright 2024 Shelf Ltd. You may not run this without a subscription."
RIDERS = (
    '"Commons Clause" License Condition v1.0',
    "The Software shall be used for Good, not Evil.",
    "Companies with more than 50 staff have to buy a licence from the author.",
    "Offering this software as a managed service is off limits.",
    "Armed forces are outside the scope of this grant.",
    "The copyright holder keeps the right to charge for the software.",
    'The "Powered by Shelf" badge stays visible on every page.',
    "Files in the ee directory are covered by the Shelf License.",
    "Kommerzielle Nutzung ist untersagt.",
    "本软件仅供学习交流",
    "FREE FOR HOBBYISTS AND STUDENTS.",
)


@pytest.mark.parametrize("text", [MIT, SHORT_MIT, APACHE, APACHE_HEADER, "MIT"], ids=lambda text: str(len(text)))
def test_a_rider_counts_wherever_it_stands(text):
    assert read_license(text).kind == "permissive"
    paragraphs = text.split("\n\n")
    for rider in RIDERS:
        texts = ["\n\n".join([*paragraphs[:at], rider, *paragraphs[at:]]) for at in (0, 2, -1, len(paragraphs))]
        texts.append(text.replace("Shelf Ltd", f"Shelf Ltd. {rider}") if "Shelf" in text else f"{text}\n\n{rider}")
        assert [read_license(each).kind for each in texts] == ["other"] * 5, rider


@pytest.mark.parametrize(
    "text",
    [
        MIT.replace("without restriction", "for academic work"),
        MIT.replace("sublicense, and/or sell", "and/or sublicense"),
        MIT.replace("Shelf Ltd", "Shelf Ltd - Non-Commercial"),
        "Business Source License 1.1\n\nChange License: Apache License, Version 2.0",
        "Functional Source License, Version 1.1, MIT Future License\n\n" + MIT,
        "Server Side Public License\nVERSION 1, OCTOBER 16, 2018",
        "Elastic License 2.0",
        "# PolyForm Noncommercial License 1.0.0",
        "Attribution-NonCommercial 4.0 International",
        "Hippocratic License 2.1\n\n" + MIT,
        "Copyright 2024 Shelf Ltd. All rights reserved.\n\nIt includes code under the MIT License.",
        "Copyright 2024 Shelf Ltd. All rights reserved.\n\nThird-party notices\n\n" + MIT,
        "This was once under the MIT License. It is now closed.",
    ],
    ids=lambda text: text[:20],
)
def test_restricted_licences(text):
    assert read_license(text).kind != "permissive"


@pytest.mark.parametrize(
    "text",
    [
        " ".join(MIT.split()),
        textwrap.indent(MIT, " * ").replace("\n", "\r\n"),
        "# " + MIT.replace("THE SOFTWARE IS", "**THE SOFTWARE IS").replace("(c)", "&copy;"),
        MIT.replace("Ltd", "Enterprises. All rights reserved.\nCopyright 2020 Evan You <evan@example.com>"),
        f"{MIT}\n---\n\nThird-party notices\n\nleft-pad, which pads strings:\n\n{APACHE_HEADER}",
        f"{MIT}\nThe parser is derived from tinyparse by Ana Silva.",
        "Copyright (c) Shelf Ltd. All rights reserved.\nLicensed under the MIT License.",
    ],
    ids=lambda text: str(len(text)),
)
def test_an_ordinary_file_as_people_save_it(text):
    assert (read_license(text).expression, read_license(text).kind) == ("MIT", "permissive")


@pytest.mark.parametrize(
    ("files", "claim", "expression", "kind"),
    [
        ({"COPYING": GPL, "COPYING.LESSER": LGPL}, "", "LGPL-3.0", "weak_copyleft"),
        ({"LICENSE": LGPL, "LICENSE.GPL": GPL}, "", "LGPL-3.0", "weak_copyleft"),
        ({"LICENSE": f"{SHORT_MIT}\n{RIDERS[0]}"}, "MIT", "MIT with Commons-Clause", "other"),
        ({"LICENSE": CLOSED}, "MIT", None, "other"),
        ({"LICENSE": MIT, "COMMERCIAL-LICENSE.md": CLOSED}, "MIT", None, "other"),
        ({"LICENSE": MIT, "TERMS.txt": CLOSED}, "SEE LICENSE IN TERMS.txt", None, "other"),
        ({"LICENSE": MIT}, "BUSL-1.1", "MIT, and in part BUSL-1.1", "other"),
        ({"LICENSE": MIT, "ee/LICENSE": CLOSED, "ee/sso/a.js": "sso()"}, "", "MIT, and in part other terms", "other"),
        ({"LICENSE": MIT, "fonts/LICENSE": CLOSED, "LICENSE-3RD-PARTY": GPL}, "UNLICENSED", "MIT", "permissive"),
        ({"LICENSE": "See LICENSE.mit.", "LICENSE.mit": MIT}, "", "MIT", "permissive"),
    ],
)
def test_all_of_a_projects_licence_files_count(audit, files, claim, expression, kind):
    found = audit(node_app({}, license=claim) | files).facts.license
    assert (found.expression, found.kind) == (expression, kind)
