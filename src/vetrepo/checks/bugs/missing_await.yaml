severity: medium
message: In {within}, `{subject}` {detail}.
reason: The code goes on as if the work were done, and its errors are lost.
fix: Await it, or gather the promises and await them all.
rank: 30
fires_when: A coroutine, an async function or the async callback of `forEach` is not awaited.
fires:
  - says: '`forEach`'
    files:
      index.js: |
        function saveAll(items) {
          items.forEach(async (item) => {
            await put(item);
          });
          console.log("Saved");
        }
  - says: never runs
    files:
      shelf.py: |
        async def save():
            print(1)
        async def close():
            save()
            print(2)
  - says: '`charge`'
    files:
      index.js: |
        async function charge(card) {
          await fetch(card);
        }
        async function checkout(cart) {
          charge(cart.card);
          cart.items = [];
        }
  - says: always passes
    files:
      main.js: |
        async function owns(user, shelf) {
          return (await load(shelf)).owner === user;
        }
        export function clear(user, shelf) {
          const allowed = owns(user, shelf);
          if (!allowed) throw new Error("Not yours");
        }
silent:
  - {like: -1, edit: {"= owns": "= await owns", "export function": "export async function"}}
  - {like: -1, edit: {"(!allowed)": "(!(await allowed))", "export function": "export async function"}}
  - why: Nothing depends on it.
    edit:
      ? "\n  console.log(\"Saved\");"
      : ''
  - like: 1
    edit:
      '    save()': '    await save()'
  - like: 2
    edit:
      '  charge(cart.card);': '  charge(cart.card).catch(report);'
  - like: 2
    edit:
      '  charge(': '  void charge('
