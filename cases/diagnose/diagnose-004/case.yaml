id: diagnose-004
track: diagnose
title: A wedding RSVP site, three weeks before the invitations
description: >-
  A friend of the couple built an Express service that takes replies to a wedding invitation. The couple ask whether
  they can print its address on the cards.
case_type: mvp_incomplete
difficulty: easy
repo_source: snapshot
supported_modes: [prompt_only, read_only_repo]
expected_sections: [project_summary, what_works, what_is_broken, recommendations]
version: "1.0"
tags: [javascript, express]
