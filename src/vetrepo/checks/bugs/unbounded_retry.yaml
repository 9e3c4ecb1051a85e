severity: medium
message: In {within}, a retry loop has no limit on attempts{detail}.
reason: A lasting failure makes it retry forever, and hammers the other side.
fix: Cap the attempts, and back off exponentially between them.
names:
  may_fail_for_long: send sendmail send_message post put patch fetch request connect urlopen execute query publish upload
    write
rank: 30
in_a_plan: under-load
fires:
  - says: no backoff
    files:
      shelf.py: |
        def push(link, item):
            while True:
                try:
                    return link.send(item)
                except OSError:
                    continue
  - files:
      index.js: |
        async function push(url) {
          while (true) {
            const reply = await fetch(url);
            if (reply.ok) {
              return;
            }
          }
        }
  - files:
      index.js: |
        async function push(link) {
          try {
            await link.send();
          } catch (error) {
            return push(link);
          }
        }
silent:
  - edit:
      while True: for _ in range(3)
  - why: It asks a person again.
    edit:
      link.send(item): int(input())
  - why: It reads on until there is no more.
    like: 1
    edit:
      reply.ok: reply.status !== 200
  - like: 2
    edit:
      return push: if (++tries < 3) return push
