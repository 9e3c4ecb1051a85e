import pytest

from vetrepo.inspector.trial.switches import switched_on


@pytest.mark.parametrize(
    ("path", "off", "on"),
    [
        ("a_test.go", 'func TestA(t *testing.T) {\n\tt.Skip("later")\n}', "func TestA(t *testing.T) {\n\n}"),
        ("lib.rs", '#[test]\n#[ignore = "later"]\nfn a() {}', "#[test]\n\nfn a() {}"),
        ("ATest.java", '@Test @Disabled("later") void a() {}', "@Test  void a() {}"),
        ("a.test.ts", 'test.fails("a", f); it.skip.each([1])("b", f)', 'test("a", f); it.each([1])("b", f)'),
        ("a.test.js", 'it("a", function () { this.skip(); go() })', 'it("a", function () {  go() })'),
    ],
)
def test_a_switch_with_no_condition_is_taken_out(path, off, on):
    assert switched_on(path, off)[0] == on


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a_test.go", 'func TestA(t *testing.T) {\n\tif short {\n\t\tt.Skip("slow")\n\t}\n}'),
        ("ATest.java", "@Test @DisabledOnOs(LINUX) void a() {}"),
        ("a.test.js", 'it.todo("a"); it("b", { skip: isWindows }, () => { if (old) this.skip(); f({ skip: true }) })'),
        ("a.test.js", 'it("pages", () => { query.skip(10); process.exit(0) })'),
    ],
)
def test_a_condition_and_a_look_alike_stay(path, text):
    assert switched_on(path, text) == (text, 0)
