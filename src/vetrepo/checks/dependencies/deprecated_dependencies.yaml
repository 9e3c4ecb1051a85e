reads: [audit]
fires_when: A release that it uses was deprecated
severity: low
rank: 40
message: '{names} {count:~have} been deprecated.'
variants:
  one: '{names} has been deprecated: {first.deprecated:sentence}'
reason: Its authors no longer look after it, so bugs and security holes stay.
fix: Move to the version or the package that the notice names.
repair: {title: Upgrade the dependencies, days: [0.05, 0.25], per: old package, earliest: soon}
lists: {of: standings, where: {deprecated: true}, named: "{it.package.name} {it.package.version}", at: package.location}
what_if: {audit: {standings: {deprecated: null}}}
fires:
  - evidence: audit(standings=[standing(deprecated="Use x")])
    says: 'yaml 1.0 has been deprecated: Use x.'
  - evidence: audit(standings=[standing(name, deprecated="Use x") for name in "ab"])
    says: have been deprecated.
silent:
  - evidence: audit(standings=[standing(days_behind=900)])
