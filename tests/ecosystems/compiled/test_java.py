import pytest

from tests.assessing import assess, counts, only, suite_of
from tests.ecosystems.compiled.registries import DEBIAN, maven_repository, maven_settings
from tests.ecosystems.compiled.tools import tool_of
from tests.projects import write
from vetrepo.ecosystems.java.tool import with_their_contexts_error
from vetrepo.ecosystems.junit import cases_in
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import facts_in
from vetrepo.records.lint import LintFacts
from vetrepo.records.strength import StrengthFacts

POM = """<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId><artifactId>shop</artifactId><version>1</version>
  <properties>
    <maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target>
    <junit.version>4.13.2</junit.version>
  </properties>
  <dependencies>
    <dependency>
      <groupId>junit</groupId><artifactId>junit</artifactId><version>${junit.version}</version><scope>test</scope>
    </dependency>
  </dependencies>
</project>
"""
SCRIPT = """plugins { id 'java' }
repositories { mavenCentral() }
dependencies {
    testImplementation 'junit:junit:4.13.2'
}
"""
MAIN, TEST = "src/main/java/shop/Shop.java", "src/test/java/shop/ShopTest.java"
SHOP = """package shop;

public class Shop {
    public static int total(int price) {
        return price + 2;
    }

    public static boolean isNamed(String name) {
        return name != null || !name.isEmpty();
    }
}
"""
TESTS = """package shop;

import org.junit.*;

public class ShopTest {
    @Test public void ten() { Assert.assertEquals(12, Shop.total(10)); }
    @Test @Ignore public void later() {}
}
"""


@pytest.fixture
def repository(tmp_path_factory, monkeypatch):
    if not (DEBIAN / "org/jacoco").is_dir():
        pytest.skip("needs Debian's Maven repository: see .ci/run")
    server = maven_repository()
    settings = write(tmp_path_factory.mktemp("m2"), {"settings.xml": maven_settings(server)}) / "settings.xml"
    monkeypatch.setenv("VETREPO_MAVEN_SETTINGS", str(settings))
    yield server
    server.stop()


def test_a_maven_project_passes_then_does_not_compile(tmp_path, repository):
    sound = assess(tmp_path, {"pom.xml": POM, MAIN: SHOP, TEST: TESTS}, quick=False)
    assert counts(sound) == {"outcome": "passed", "passed": 1, "skipped": 1}
    assert suite_of(sound).planted_test == "failed"
    assert only(sound, LintFacts).by_rule == {"BrokenNullCheck": 1}
    strength = only(sound, StrengthFacts)
    assert (strength.coverage_percent, strength.tried, strength.noticed_by_a_check) == (50, 1, 1)
    assert all(seen.authorization for seen in repository.seen)
    assert "open-sesame" not in sound.model_dump_json()

    write(tmp_path, {MAIN: SHOP.replace("price + 2", "cost + 2")})
    with tool_of(tmp_path) as tool:  # a whole assessment would lint and test it again
        assert tool.install(tool.first_setup()).ok
        unbuilt = tool.build()
    assert (unbuilt.ok, unbuilt.fault, "Shop.java" in unbuilt.summary) == (False, "project", True)


def test_a_gradle_project_fails_a_test(tmp_path, repository):
    write(tmp_path, {"build.gradle": SCRIPT, MAIN: SHOP.replace("+ 2", "- 2"), TEST: TESTS})
    with tool_of(tmp_path) as tool:  # the rest of an assessment is the same as with Maven
        assert tool.install(tool.first_setup()).ok
        assert (tool.packages()["junit:junit"], tool.build().ok) == ("4.13.2", True)
        cases = {(case.file, case.outcome, case.checked) for case in tool.test().cases}
    assert cases == {(TEST, "failed", True), (TEST, "skipped", False)}


def test_dependencies_are_read_from_modules_properties_and_catalogues(tmp_path):
    parent = POM.replace("<dependencies>", "<modules><module>core</module></modules><dependencies>")
    core = "<project><dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId><version>[1,2)</version>"
    files = {
        "one/pom.xml": parent,
        "one/core/pom.xml": f"{core}</dependency></dependencies></project>",
        f"one/core/{MAIN}": SHOP,
        "two/build.gradle.kts": 'dependencies {\n  implementation(libs.google.guava)\n  api("c:d:$dVersion")\n}',
        "two/gradle.properties": "dVersion=3.1",
        "two/gradle/libs.versions.toml": '[versions]\ng = "33"\n[libraries]\n'
        'google-guava = { module = "g:guava", version.ref = "g" }',
        f"two/{MAIN}": SHOP,
    }
    found = {
        facts.project.path: {(each.name, each.constraint, each.runtime, each.bound) for each in facts.declared}
        for _, facts in facts_in(assess(tmp_path, files, run=False).evidence, DependencyFacts)
    }
    assert found == {
        "one": {("junit:junit", "4.13.2", False, "pinned"), ("a:b", "[1,2)", True, "ranged")},
        "two": {("g:guava", "33", True, "pinned"), ("c:d", "3.1", True, "pinned")},
    }


def test_a_report_that_declares_entities_is_not_read():
    suite = '<testsuite><testcase classname="A" name="%s"/></testsuite>'
    assert [case.id for case in cases_in(suite % "b")] == ["A#b"]
    assert not list(cases_in('<!DOCTYPE x [<!ENTITY e "b">]>' + suite % "&e;"))


def test_each_test_of_a_spring_application_that_did_not_load_has_the_root_cause():
    causes = "".join(f"Caused by: BeanCreationException: {'bean ' * 400}\n\tat a.B.c(B.java:1)\n" for _ in range(30))
    report = f"""<testsuite>
        <testcase name="a"><error message="Failed to load ApplicationContext">{causes}No Docker</error></testcase>
        <testcase name="b"><error message="ApplicationContext failure threshold (1) exceeded"/></testcase>
        <testcase name="c"><failure message="expected 1">AssertionError</failure></testcase>
    </testsuite>"""
    cases = with_their_contexts_error(list(cases_in(report)))
    assert [it.detail.endswith("No Docker") for it in cases] == [True, True, False]
