severity: low
is_finding: false
message: No test imports or covers {subject}.
reason: A change there can break it unnoticed.
fix: Write tests for them, the largest first.
in_a_plan: pins-behaviour
fires:
  - says: '`cart.py`'
    files:
      main.py: |
        import tax, cart
        def main():
            print(1)
        if __name__ == "__main__":
            main()
      tax.py: |
        def due():
            return 1
      cart.py: |
        def total(lines):
            net = sum(line.price * line.count for line in lines)
            discount = net * 0.1 if len(lines) > 9 else 0
            return round(net - discount, 2)
      tests/test_a.py: |
        import tax
        def test_a():
            assert tax.due()
silent:
  - edit: {? "import tax\n" : "import tax, cart\n"}
  - edit: {def due: "import cart\ndef due"}
