# Flaws that expose an ordinary application on a common framework, for when OSV cannot be asked. Checked on 2026-12-30.
# `versions` are ranges: the first that is affected, and the first that is not. `needs` are files, of which one must exist.
id: CVE-2025-66478
aliases: CVE-2025-55182
package: next
versions: [15.0.0 15.0.5, 15.1.0 15.1.9, 15.2.0 15.2.6, 15.3.0 15.3.6, 15.4.0 15.4.8, 15.5.0 15.5.7, 16.0.0 16.0.7]
needs: app/*page.* src/app/*page.*
lets: a stranger run any code on the server
---
id: CVE-2025-29927
package: next
versions: [12.0.0 12.3.5, 13.0.0 13.5.9, 14.0.0 14.2.25, 15.0.0 15.2.3]
needs: middleware.* src/middleware.*
lets: a stranger skip the checks in its middleware, such as for a log-in
---
id: CVE-2025-54068
package: livewire/livewire
versions: [3.0.0 3.6.4]
lets: a stranger run commands on the server, through some kinds of component
---
id: CVE-2021-44228
package: org.apache.logging.log4j:log4j-core
versions: [2.0 2.3.1, 2.4 2.12.2, 2.13.0 2.15.0]
lets: a stranger run any code on the server, through any text that is logged
