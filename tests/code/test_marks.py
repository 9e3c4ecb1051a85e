import pytest

# In each file, the cases that assert are named `yes`.
SUITES = {
    "a.py": """
        import pytest
        @pytest.fixture
        def test_client(): assert app
        def check(value): compare(value)
        def compare(value): assert value
        def test_yes_plain(): assert "a" in names
        def test_yes_raises():
            with pytest.raises(KeyError): find()
        def test_yes_through_two_helpers(): check(1)
        class TestCart:
            def test_yes_method(self): self.assertEqual(total(), 3)
            def test_no_empty(self): pass
            def test_no_words(self):
                "assert x"
                expected = print("assert x")  # assert x
            def test_no_tautology(self):
                assert True
                assert 1 == 1
                self.assertTrue(True)
    """,
    "a.ts": """
        const check = (value) => { expect(value).toBe(1) }
        describe('cart', () => {
          it('yes', () => { total().should.equal(3) })
          test.each([1])('yes', async (n) => check(n))
          test('yes', (t) => { t.is(total(), 3) })
          it('no: should expect(nothing)', () => { total() })
          it('no', () => { expect(true).toBe(true) })
          it.skip('never runs', () => { expect(a).toBe(1) })
          /a/.test(text)
        })
    """,
    "A.java": """
        class A {
          @Test void yes() { assertThat(total()).isEqualTo(3); }
          @Test(expected = Oops.class) public void testYes() { total(); }
          @Test void shouldAdd_no() { total(); }
          void helper() { assertTrue(a); }
        }
    """,
    "a.kt": "class A {\n  @Test\n  fun yes() { total() shouldBe 3 }\n  @Test\n  fun `should add no`() { total() }\n}\n",
    "a.cs": "class A { [Fact] void Yes() { Assert.Equal(3, Total()); } [Test] void No() { Total(); } void Other() {} }",
    "a.go": 'package a\nfunc TestYes(t *testing.T) { t.Errorf("x") }\n'
    "func (s *Suite) TestYesToo() { assert.Equal(s.T(), 3, a()) }\n"
    "func TestNo(t *testing.T) {}\nfunc TestMain(m M) {}\n",
    "a.rs": "#[test]\nfn yes() { assert_eq!(a(), 3); }\n"
    "#[test]\n#[should_panic]\nfn yes_2() { a(); }\n#[test]\nfn no() {}\n",
    "a.rb": "it 'yes' do\n  expect(a).to eq 3\nend\n"
    "def test_yes\n  assert_equal 3, a\nend\nit('should do no harm') { a }\n",
    "a.php": "<?php class A { function testYes() { $this->assertSame(3, a()); }\n/** @test */ function no() { a(); } }",
    "a.cc": "TEST(Cart, Yes) { EXPECT_EQ(3, a()); }\nTEST_F(Cart, No) { a(); }\n",
}
COUNTS = {"a.py": (7, 4), "a.ts": (5, 3), "A.java": (3, 2), "a.go": (3, 2), "a.rs": (3, 2), "a.rb": (3, 2)}


@pytest.mark.parametrize("file", SUITES)
def test_cases_are_counted_and_so_are_those_that_assert(file, read):
    marks = read(file, SUITES[file], deep=True, is_test=True).marks
    assert (marks.test_cases, marks.asserting_test_cases) == COUNTS.get(file, (2, 1))


def test_a_product_function_named_like_a_test_is_none(read):
    assert read("a.py", "def test_connection(): assert ping()\n", deep=True).marks.test_cases == 0


def test_rust_keeps_its_tests_in_product_files(index):
    source = "fn add() {}\n#[cfg(test)]\nmod tests {\n  #[test]\n  fn adds() { assert!(add()); }\n}\n"
    found = index({"lib.rs": source}, deep=True)
    assert {each.name: each.role for each in found.functions} == {"add": "product", "adds": "test"}
    assert found.files[0].asserting_test_cases == 1


@pytest.mark.parametrize(
    ("file", "source", "is_entry_point"),
    [
        ("a.py", "if __name__ == '__main__':\n    run()\n", True),
        ("a.py", "if __name__ != '__main__':\n    run()\n", False),
        ("a.js", "if (require.main === module) run()", True),
        ("a.js", "#!/usr/bin/env node\nrun()", True),
        ("A.java", "class A { public static void main(String[] a) {} }", True),
        ("A.java", "class A { void mainMenu() {} }", False),
        ("a.go", "package main\nfunc main() {}\n", True),
        ("a.rs", "fn main() {}", True),
        ("a.c", "int main(void) {}", True),
        ("a.rb", "if __FILE__ == $0\n  run\nend\n", True),
    ],
)
def test_entry_points(file, source, is_entry_point, read):
    assert read(file, source, deep=True).marks.is_entry_point is is_entry_point


def test_python_imports(read):
    source = """
        import os.path as p, json
        from ..shop import cart as c, price
        if typing.TYPE_CHECKING:
            from . import *
        else:
            import plain
        def load():
            import late
    """
    assert read("a.py", source, deep=True).marks.imports == (
        ("os.path", 1, (), False, False),
        ("json", 1, (), False, False),
        ("..shop", 2, ("cart", "price"), False, False),
        (".", 4, ("*",), False, True),
        ("plain", 6, (), False, False),
        ("late", 8, (), True, False),
    )


def test_typescript_imports(read):
    source = """
        import a, { type B } from './a'
        import type { C } from './c'
        import { type D } from './d'
        export { e as f } from './e'
        import g = require('./g')
        const h = require('h'), i = import('./i'), j = require(name)
        function load() { require('./k') }
    """
    assert read("a.ts", source, deep=True).marks.imports == (
        ("./a", 1, ("B",), False, False),
        ("./c", 2, ("C",), False, True),
        ("./d", 3, ("D",), False, True),
        ("./e", 4, ("e",), False, False),
        ("./g", 5, (), False, False),
        ("h", 6, (), False, False),
        ("./i", 6, (), True, False),
        ("./k", 7, (), True, False),
    )
