severity: low
is_finding: false
message: There is a circular import between {subject}{detail}.
reason: 'The modules are coupled: none can be loaded, tested or changed alone.'
fix: Move what they share into a module that imports none of them.
in_a_plan: hinders-change
fires:
  - says: inside a function
    files:
      main.py: |
        import cart
        if __name__ == "__main__":
            main()
      cart.py: import stock
      stock.py: |
        def f():
            import cart
  - says: '`cart.py` and `stock.py`'
    edit: {? "def f():\n    import cart" : import cart}
silent:
  - edit: {'    import cart': '    pass'}
