"""Age and licences from the registries of Go, Cargo and Maven, laid out as their documentation says."""

import json

from tests.ecosystems.compiled.registries import add_crate, add_go_module, maven_settings
from tests.inspector.audit_dependencies.auditing import MIT
from tests.projects import write


def standing(found):
    [it] = found.part.standings
    return it.package.version, it.latest, it.days_behind, it.outdated


def test_a_go_module(audit, registry):
    add_go_module(registry, "example.org/bo/tax", "v1.0.0", {"LICENSE": MIT}, "2020-01-01")
    add_go_module(registry, "example.org/bo/tax", "v1.4.0", {}, "2024-01-01")
    registry.add("/example.org/bo/tax/@v/list", b"v1.4.0\nv1.0.0\nv1.5.0-rc.1\n")
    registry.add("/example.org/bo/tax/@v/v1.4.0.mod", b"// Deprecated: use levy.\nmodule example.org/bo/tax\n")
    files = {
        "go.mod": "module example.com/shop\n\ngo 1.21\n\nrequire example.org/bo/tax v1.0.0\n",
        "main.go": 'package main\n\nimport "example.org/bo/tax"\n\nfunc main() { tax.Pay() }\n',
    }
    found = audit(files, network="registries")
    assert standing(found) == ("1.0.0", "1.4.0", 1461, True)
    assert (found.part.licenses, found.part.standings[0].deprecated) == ({"MIT": ("example.org/bo/tax",)}, "use levy.")


def test_a_crate(audit, registry):
    add_crate(registry, "taxes", "1.0.0", "")
    releases = [("1.0.0", "2020", False), ("2.0.0", "2024", False), ("3.0.0", "2025", True)]
    entries = ({"vers": v, "pubtime": f"{year}-01-01T00:00:00Z", "yanked": yanked} for v, year, yanked in releases)
    registry.add("/index/ta/xe/taxes", "\n".join(map(json.dumps, entries)).encode())
    files = {"Cargo.toml": '[package]\nname = "shop"\n[dependencies]\ntaxes = "1"\n', "src/main.rs": "fn main() {}\n"}
    found = audit(files, network="registries")
    assert standing(found) == ("1.0.0", "2.0.0", 1461, True)
    assert found.part.licenses == {"MIT OR Apache-2.0": ("taxes",)}


def test_a_maven_artifact_with_and_without_dates(audit, registry, tmp_path, monkeypatch):
    settings = write(tmp_path / "m2", {"settings.xml": maven_settings(registry)}) / "settings.xml"
    monkeypatch.setenv("VETREPO_MAVEN_SETTINGS", str(settings))
    versions = "".join(f"<version>{it}</version>" for it in ("20030203.1", "1.0", "2.0", "3.0-RC1"))
    parent = "<parent><groupId>org.bo</groupId><artifactId>all</artifactId><version>1</version></parent>"
    registry.add(
        "/org/bo/all/1/all-1.pom", b"<project><licenses><license><name>MIT</name></license></licenses></project>"
    )
    for name in ("tax", "fee"):
        metadata = f"<metadata><versioning><versions>{versions}</versions></versioning></metadata>"
        registry.add(f"/org/bo/{name}/maven-metadata.xml", metadata.encode())
        for version, day in {"1.0": "Wed, 01 Jan 2020", "2.0": "Mon, 01 Jan 2024"}.items():
            headers = {"last-modified": f"{day} 00:00:00 GMT"} if name == "tax" else {}
            registry.pages[f"/org/bo/{name}/{version}/{name}-{version}.pom"] = (
                200,
                f"<project>{parent}</project>".encode(),
                headers,
            )

    def audit_of(name):
        needs = (
            f"<dependency><groupId>org.bo</groupId><artifactId>{name}</artifactId><version>1.0</version></dependency>"
        )
        pom = f"<project><groupId>com.shop</groupId><dependencies>{needs}</dependencies></project>"
        return audit({"pom.xml": pom, "src/main/java/Shop.java": "class Shop { void f() {} }"}, network="registries")

    dated, undated = audit_of("tax"), audit_of("fee")
    assert (standing(dated), dated.part.licenses) == (("1.0", "2.0", 1461, True), {"MIT": ("org.bo:tax",)})
    assert undated.facts.outdated is None
    assert "The registry gave no dates for 1 package, so their age is not known." in undated.facts.gaps
