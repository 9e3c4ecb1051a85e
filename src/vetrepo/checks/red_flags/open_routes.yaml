reads: [red_flags]
fires_when: It has no accounts, and routes that change data. Low where it has accounts, and open routes only add data
severity: medium
rank: 6
message: >-
  {app} has no accounts, and {open} of its {total:#route} that {total:~change} data {open:~have} no authentication:
  {names:3}.
variants:
  accounts: >-
    {app} has accounts, and {open} of its {total:#route} that {total:~change} data {open:~have} no authentication:
    {names:3}.
reason: Anyone who can reach the server can change its data. That may suit a demo or an internal tool.
fix: Before it goes public, add authentication or confirm that each of these routes is meant to be open.
repair: {title: Close the open routes, days: [0.1, 0.3], per: route}
question:
  seller: What stops a stranger from changing data through these routes, and has anyone done so?
  candidate: What would you change before these routes went on the internet?
fires:
  - evidence: >-
      red_flags(web_apps=[WebApp(folder=".", has_accounts=False, changing_routes=4, open_routes=[
      OpenRoute(method="DELETE", path="/users/:id", alters=True, location=SOMEWHERE)])])
    says: DELETE /users/:id
  - evidence: >-
      red_flags(web_apps=[WebApp(folder=".", has_accounts=True, changing_routes=4, open_routes=[
      OpenRoute(method="DELETE", path="/users/:id", alters=False, location=SOMEWHERE)])])
    says: has accounts, and
silent:
  - evidence: >-
      red_flags(web_apps=[WebApp(folder=".", has_accounts=True, changing_routes=4, open_routes=[
      OpenRoute(method="DELETE", path="/users/:id", alters=True, location=SOMEWHERE)])])
