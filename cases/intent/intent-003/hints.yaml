original_intent: >-
  A private, single-user reading diary that works offline and shares nothing. It turned into a social network, and then
  began to turn into a shop.
known_gaps:
  - The history pivots twice, from a private diary to a social feed and then to a book marketplace
  - The README promises that notes are private, but the feed publishes every note
  - The README says that nothing leaves the computer, but tracking.py posts each page view to an analytics service
  - Diary entries are in SQLite while follows and listings are in a JSON file, two stores side by side
  - The marketplace's buy is a stub
  - The Markdown export that the README describes was removed
  - Only the original diary has tests; social.py and market.py have none
key_files:
  - README.md
  - margins/social.py
  - margins/tracking.py
  - margins/market.py
