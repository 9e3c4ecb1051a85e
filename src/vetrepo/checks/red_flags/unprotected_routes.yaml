reads: [red_flags]
fires_when: It has accounts, and a route that edits or deletes data has no guard
severity: critical
red_flag: true
rank: 5
message: >-
  {app} has accounts, yet {open} of its {total:#route} that {total:~change} data {open:~have} no authentication:
  {names:3}.
reason: Unless something outside this code checks the caller, a stranger can edit or delete other people's data.
fix: Require a signed-in user on each of these routes, and check that the data is that user's.
repair: {title: Close the open routes, days: [0.1, 0.3], per: route}
question:
  seller: What stops a stranger from changing data through these routes, and has anyone done so?
  candidate: What would you change before these routes went on the internet?
fires:
  - evidence: >-
      red_flags(web_apps=[WebApp(folder=".", has_accounts=True, changing_routes=4, open_routes=[
      OpenRoute(method="DELETE", path="/users/:id", alters=True, location=SOMEWHERE)])])
    says: DELETE /users/:id
silent:
  - evidence: >-
      red_flags(web_apps=[WebApp(folder=".", has_accounts=True, changing_routes=4, open_routes=[
      OpenRoute(method="DELETE", path="/users/:id", alters=False, location=SOMEWHERE)])])
