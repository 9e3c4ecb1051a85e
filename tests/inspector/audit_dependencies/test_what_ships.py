"""All that users get counts, and whatever was passed over forbids "none known"."""

import io
import json
import tarfile

import pytest

from tests.assessing import assess, only
from tests.inspector.audit_dependencies.auditing import advisory, download_osv, node_app, python_app
from tests.projects import write
from vetrepo.records.audit import AuditFacts
from vetrepo.report.bought import clean_results
from vetrepo.rules.results import Results

CRITICAL = {"database_specific": {"severity": "CRITICAL"}}


@pytest.fixture(autouse=True)
def osv(tmp_path, monkeypatch, registry):
    unmaintained = advisory("RUSTSEC-1", "paste", "9.0.0", ecosystem="crates.io")
    unmaintained["affected"][0]["database_specific"] = {"informational": "unmaintained"}
    download_osv(
        tmp_path,
        monkeypatch,
        advisory("GO-1", "golang.org/x/text", "0.3.8", ecosystem="Go", **CRITICAL),
        advisory("GO-2", "stdlib", "1.21.5", ecosystem="Go", **CRITICAL),
        advisory("GHSA-1", "org.logs:core", "2.17.0", ecosystem="Maven", **CRITICAL),
        advisory("GHSA-2", "jinja2", "2.11", **CRITICAL),
        advisory("GHSA-3", "qs", "2.0.0", ecosystem="npm", **CRITICAL),
        advisory("MAL-1", "evil", "9999999.0.0", ecosystem="npm"),
        advisory("MAL-2", "hijacked", "1.0.1", ecosystem="npm"),
        unmaintained,
    )


def shipped(found):
    flaws = found.part.vulnerabilities or ()
    return [f"{each.package.name} {each.package.version}" for each in flaws if each.package.scope == "runtime"]


def says_none_known(found):
    return "None known." in [each.text for each in clean_results(Results.of(found.evidence), False)]


def go_app(*lines, go="1.22.0"):
    return {
        "go.mod": "\n".join([f"module example.com/shop\ngo {go}\nrequire web.example/mux v1.0.0", *lines]),
        "main.go": 'package main\n\nimport "web.example/mux"\n\nfunc main() { mux.Run() }\n',
    }


TEXT = "require golang.org/x/text v0.3.0 // indirect"
SUMS = "golang.org/x/text v0.2.0 h1:a\ngolang.org/x/text v0.3.0 h1:b\ngolang.org/x/text v0.9.0/go.mod h1:c"


@pytest.mark.parametrize(
    ("files", "flawed"),
    [
        (go_app(TEXT), ["golang.org/x/text 0.3.0"]),
        (go_app(TEXT, "replace golang.org/x/text => golang.org/x/text v0.3.8"), []),
        (go_app(TEXT, "replace golang.org/x/text v0.1.0 => golang.org/x/text v0.3.8"), ["golang.org/x/text 0.3.0"]),
        (go_app("replace (\nweb.example/mux => golang.org/x/text v0.3.1\n)"), ["golang.org/x/text 0.3.1"]),
        (go_app("toolchain go1.22.1", go="1.16") | {"go.sum": SUMS}, ["golang.org/x/text 0.3.0"]),
        (go_app(go="1.21"), ["stdlib 1.21.0"]),
        (go_app("toolchain go1.21.4", go="1.20"), ["stdlib 1.21.4"]),
        (go_app(go="1.20") | {"Dockerfile": "FROM golang:1.21 AS build\nFROM scratch"}, []),
        (go_app(go="1.20") | {"Dockerfile": "FROM golang:1.20-alpine"}, ["stdlib 1.20.x"]),
    ],
)
def test_go(audit, files, flawed):
    found = audit(files)
    assert (shipped(found), found.facts.serious_vulnerabilities) == (flawed, len(flawed))
    assert says_none_known(found) == (not flawed)


def pom(name, *parts):
    return f"<project>{coordinates(name)}{''.join(parts)}</project>"


def coordinates(name):
    return "".join(
        f"<{t}>{v}</{t}>" for t, v in zip(("groupId", "artifactId", "version"), name.split(":"), strict=False)
    )


def needs(name, more=""):
    return f"<dependencies><dependency>{coordinates(name)}{more}</dependency></dependencies>"


def manages(name, more=""):
    return f"<dependencyManagement>{needs(name, more)}</dependencyManagement>"


def java_app(*parts):
    code = "class A { public static void main(String[] a) {} }"
    return {"pom.xml": pom("org.springframework.samples:shop:1", *parts), "src/main/java/A.java": code}


IMPORT = "<type>pom</type><scope>import</scope>"
PARENT = f"<parent>{coordinates('org.springframework.boot:parent:1')}</parent>"
LOGS, OLD_LOGS = needs("org.logs:core"), ["org.logs:core 2.14.1"]
STARTER = "org.web:starter:1"
GRADLE = "dependencies {\n implementation platform('org.logs:bom:2.14.1')\n implementation 'org.logs:core'\n}"


@pytest.fixture
def maven(registry, tmp_path, monkeypatch):
    for name, parts in {
        "org.springframework.boot:parent:1": (
            "<name>S&oslash;ren's</name><properties><logs>2.14.1</logs></properties>",
            manages("org.logs:bom:${logs}", IMPORT),
        ),
        **{f"org.logs:bom:{at}": [manages("org.logs:core:${project.version}")] for at in ("2.14.1", "2.17.0")},
        **{f"org.logs:core:{at}": [] for at in ("2.14.1", "2.17.0")},
        STARTER: [PARENT, LOGS],
    }.items():
        group, artifact, version = name.split(":")
        registry.add(
            f"/{group.replace('.', '/')}/{artifact}/{version}/{artifact}-{version}.pom", pom(name, *parts).encode()
        )
    mirror = f"<settings><mirrors><mirror><mirrorOf>*</mirrorOf><url>{registry.url}</url></mirror></mirrors></settings>"
    monkeypatch.setenv("VETREPO_MAVEN_SETTINGS", str(write(tmp_path / "m2", {"settings.xml": mirror}) / "settings.xml"))


@pytest.mark.parametrize(
    ("files", "flawed"),
    [
        (java_app(PARENT, LOGS), OLD_LOGS),
        (java_app(PARENT, LOGS, "<properties><logs>2.17.0</logs></properties>"), []),
        (java_app(manages("org.logs:bom:2.14.1", IMPORT), LOGS), OLD_LOGS),
        (java_app(needs(STARTER)), OLD_LOGS),
        (java_app(needs(STARTER), manages("org.logs:core:2.17.0")), []),
        (java_app(needs(STARTER, f"<exclusions><exclusion>{coordinates('org.logs:*')}</exclusion></exclusions>")), []),
        (java_app(needs(STARTER, "<scope>test</scope>")), []),
        ({"build.gradle": GRADLE, "A.java": "class A {}"}, OLD_LOGS),
        (
            {
                "build.gradle": GRADLE,
                "A.java": "class A {}",
                "gradle.lockfile": "org.logs:core:2.17.0=runtimeClasspath",
            },
            [],
        ),
    ],
)
def test_java(audit, maven, files, flawed):
    found = audit(files, network="registries")
    assert (shipped(found), says_none_known(found)) == (flawed, not flawed)


def test_a_parent_in_the_target_needs_no_network(audit):
    parent = f"<parent>{coordinates('com.acme:base:1')}<relativePath>base.xml</relativePath></parent>"
    files = java_app(parent, LOGS) | {"base.xml": pom("com.acme:base:1", manages("org.logs:core:2.14.1"))}
    assert shipped(audit(files)) == OLD_LOGS


def pylock(marker=""):
    return f'[[packages]]\nname = "flask"\nversion = "3.0"\n[[packages]]\nname = "jinja2"\nversion = "2.10"\n{marker}'


def npm_lock(**places):
    packages = {f"node_modules/{name}": {"version": "1.0.0", **fields} for name, fields in places.items()}
    return {"package-lock.json": json.dumps({"packages": packages})}


WEB, PEER = node_app({"web": "1.0.0"}), {"peerDependencies": {"qs": "*"}}


@pytest.mark.parametrize(
    ("files", "count"),
    [
        (python_app("flask") | {"pylock.toml": pylock()}, 1),
        (python_app("flask") | {"pylock.toml": pylock("marker = \"'dev' in dependency_groups\"")}, 0),
        (WEB | npm_lock(web=PEER, qs={"peer": True}), 1),
        (WEB | npm_lock(web={}, qs={"peer": True, "dev": True}), 0),
        (node_app({}, peerDependencies={"qs": "1"}) | npm_lock(qs={"peer": True}), 1),
        (node_app({}, **PEER, peerDependenciesMeta={"qs": {"optional": True}}), 0),
        (WEB | {"bun.lock": json.dumps({"packages": {"web": ["web@1.0.0", PEER], "qs": ["qs@1.0.0"]}})}, 1),
    ],
)
def test_lock_files(audit, files, count):
    found = audit(files)
    assert (found.facts.vulnerabilities, says_none_known(found)) == (count, not count)


@pytest.mark.parametrize(
    "files",
    [
        java_app(PARENT, LOGS),
        java_app(needs("org.logs:core:2.17.0")),
        go_app(TEXT, "replace golang.org/x/text => ./copy"),
        python_app("jinja2==3.0", "flask"),
        python_app("jinja2==3.0"),
        node_app({"web": "1.0.0", "qs": "github:ana/qs"}) | npm_lock(web={}),
        WEB | {"package-lock.json": "{"},
        WEB | npm_lock(web={}) | {"composer.json": "{}"},
    ],
)
def test_what_was_passed_over_is_said(audit, files):
    found = audit(files)
    assert (says_none_known(found), found.facts.known_vulnerabilities) == (False, None)
    assert any("looked up" in gap and not gap.startswith("Age") for gap in found.facts.gaps)


def test_what_an_unlocked_dependency_installs_ships(tmp_path, registry, monkeypatch):
    for name in ("web", "qs"):
        registry.add_npm_package(name, {"1.0.0": "2024-01-01"})
    manifest = {"name": "web", "version": "1.0.0", "dependencies": {"qs": "1.0.0"}}
    registry.add("/web/-/web-1.0.0.tgz", tarball(manifest))
    dist = {"tarball": f"{registry.url}/web/-/web-1.0.0.tgz"}
    registry.add(
        "/web", {"name": "web", "dist-tags": {"latest": "1.0.0"}, "versions": {"1.0.0": manifest | {"dist": dist}}}
    )
    files = node_app({"web": "catalog:"}, workspaces={"packages": [], "catalog": {"web": "^1.0.0"}})
    facts = only(assess(tmp_path / "shop", files), AuditFacts)
    assert (facts.vulnerabilities, facts.fully_searched) == (1, True)


def tarball(manifest):
    content, data = json.dumps(manifest).encode(), io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        member = tarfile.TarInfo("package/package.json")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


@pytest.mark.parametrize(
    ("files", "flagged"),
    [
        (node_app({}, devDependencies={"evil": "1.0.0"}), True),
        (node_app({}, devDependencies={"evil": "^1.0.0"}), True),
        (node_app({}) | npm_lock(hijacked={"dev": True}), True),
        (node_app({}, devDependencies={"hijacked": "^1.0.0"}), False),
    ],
)
def test_malware_is_a_red_flag_in_any_scope(audit, files, flagged):
    found = {name: each.red_flag for name, each in audit(files).findings.items()}
    assert found == ({"malicious-dependency": True} if flagged else {})


def test_malware_caps_the_score(tmp_path):
    assessment = assess(tmp_path / "shop", node_app({}, devDependencies={"evil": "1.0.0"}), run=False, network="none")
    assert [each.rule for each in assessment.findings if each.red_flag] == ["malicious-dependency"]
    assert 4 in [claim.cap for each in assessment.dimensions for claim in each.claims if "malicious" in claim.text]
    assert assessment.verification.corrections == ()


def test_rustsecs_notice_is_no_vulnerability(audit):
    lock = '[[package]]\nname = "paste"\nversion = "1.0.0"\nsource = "registry+https://github.com/rust-lang/index"'
    manifest = '[package]\nname = "shop"\n[dependencies]\npaste = "1"'
    found = audit({"Cargo.toml": manifest, "Cargo.lock": lock, "src/main.rs": "fn main() {}"})
    assert (found.facts.vulnerabilities, [each.id for each in found.part.notices]) == (0, ["RUSTSEC-1"])


def test_a_record_that_does_not_come_is_said_and_still_counts(audit, registry, monkeypatch):
    monkeypatch.delenv("VETREPO_OSV_DIR")
    registry.add("/v1/querybatch", {"results": [{"vulns": [{"id": "GHSA-9"}]}]})
    found = audit(python_app("jinja2==2.10"), network="public")
    assert [(each.id, each.described) for each in found.part.vulnerabilities] == [("GHSA-9", False)]
    assert "OSV did not describe 1 advisory" in found.facts.gaps[-1]
