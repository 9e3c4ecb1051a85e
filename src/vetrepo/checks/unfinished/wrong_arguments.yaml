severity: high
message: 'In {within}, the call to `{subject}` does not match its signature: {detail}.'
same_cause_as: broken-operation broken-page
reason: The call raises a TypeError whenever it is reached.
fix: Bring the call and the function into line, and cover the call with a test.
rank: 12
fires:
  - says: is not given
    files:
      main.py: |
        from tax import due
        def main():
            due(5)
        if __name__ == "__main__":
            main()
      tax.py: |
        def due(net, rate):
            return net * rate
  - says: it takes 2 and is given 3
    edit: {due(5): 'due(5, 1, 2)'}
  - says: no parameter `vat`
    edit: {due(5): 'due(5, 1, vat=2)'}
silent:
  - edit: {'rate):': 'rate=1):'}
  - edit: {due(5): due(*pair)}
  - edit: {def due: "@with_rate\ndef due"}
