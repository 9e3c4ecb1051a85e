reads: [audit]
fires_when: A release that it uses was withdrawn
severity: medium
rank: 38
message: '{names} {count:~have} been yanked.'
variants:
  one: '{names} has been yanked: {first.yanked:sentence}'
reason: Its authors withdrew that release, usually for a serious bug, and installers avoid it.
fix: Move to the next release.
repair: {title: Upgrade the dependencies, days: [0.05, 0.25], per: old package, earliest: soon}
lists: {of: standings, where: {yanked: true}, named: "{it.package.name} {it.package.version}", at: package.location}
what_if: {audit: {standings: {yanked: null}}}
fires:
  - evidence: audit(standings=[standing(yanked="Use x")])
    says: 'yaml 1.0 has been yanked: Use x.'
  - evidence: audit(standings=[standing(name, yanked="Use x") for name in "ab"])
    says: have been yanked.
silent:
  - evidence: audit(standings=[standing(days_behind=900)])
