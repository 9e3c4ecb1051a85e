severity: medium
rank: 45
message: A link on `{detail}` leads to `{subject}`, which does not exist.
reason: It offers users a page that was never built, or that has moved.
fix: Build the page, or correct or remove the link.
repair: {title: Mend the dead links, days: [0.05, 0.5], per: place}
