# Maps, search, monitoring, and sources of data. payments.yaml says how to add one.
--- {name: Algolia, kind: search, packages: "algoliasearch* algolia/*", hosts: "*.algolia.net", variables: "*ALGOLIA_*"}
--- {name: Elasticsearch, kind: search, packages: "elasticsearch @elastic/elasticsearch elasticsearch/*", variables: "*ELASTICSEARCH_*"}
--- {name: Meilisearch, kind: search, packages: "meilisearch meilisearch/*", variables: "*MEILI*"}
--- {name: Typesense, kind: search, packages: "typesense", variables: "*TYPESENSE_*"}
---
name: Google Maps
kind: maps
packages: "googlemaps @googlemaps @react-google-maps/api @vis.gl/react-google-maps google-map-react @angular/google-maps"
hosts: "maps.googleapis.com places.googleapis.com"
variables: "*GOOGLE_MAP* *GOOGLE_PLACES*"
--- {name: Mapbox, kind: maps, packages: "mapbox-gl @mapbox/mapbox-*", hosts: "api.mapbox.com", variables: "*MAPBOX_*"}
--- {name: OpenStreetMap, kind: maps, hosts: "nominatim.openstreetmap.org *tile.openstreetmap.org"}
--- {name: MapTiler, kind: maps, packages: "@maptiler", hosts: "api.maptiler.com", variables: "*MAPTILER_*"}
--- {name: OpenCage, kind: maps, packages: "opencage*", hosts: "api.opencagedata.com", variables: "*OPENCAGE_*"}
--- {name: Geoapify, kind: maps, hosts: "*.geoapify.com", variables: "*GEOAPIFY_*"}
---
name: Sentry
kind: monitoring
packages: "sentry_sdk @sentry sentry/* sentry-ruby sentry-rails io.sentry:* github.com/getsentry/* sentry.aspnetcore"
hosts: "*.ingest*.sentry.io"
variables: "*SENTRY_*"
--- {name: Datadog, kind: monitoring, packages: "ddtrace dd-trace @datadog", hosts: "*.datadoghq.com", variables: "DD_API_KEY DATADOG_*"}
--- {name: New Relic, kind: monitoring, packages: "newrelic newrelic_rpm", variables: "NEW_RELIC_*"}
--- {name: Rollbar, kind: monitoring, packages: "rollbar rollbar/*", variables: "*ROLLBAR_*"}
--- {name: Bugsnag, kind: monitoring, packages: "bugsnag @bugsnag bugsnag/*", variables: "*BUGSNAG_*"}
--- {name: Honeycomb, kind: monitoring, hosts: "api.honeycomb.io", variables: "HONEYCOMB_*"}
--- {name: LogRocket, kind: monitoring, packages: "logrocket"}
--- {name: PostHog, kind: analytics, packages: "posthog posthog-js posthog-node", hosts: "*.i.posthog.com app.posthog.com", variables: "*POSTHOG_*"}
---
name: Google Analytics
kind: analytics
packages: "react-ga react-ga4 vue-gtag"
hosts: "www.googletagmanager.com *.google-analytics.com"
variables: "*GA_MEASUREMENT_ID *GOOGLE_ANALYTICS*"
---
name: Plausible
kind: analytics
packages: "next-plausible plausible-tracker"
variables: "*PLAUSIBLE_*"
spelled: "plausible.io/js plausible.io/api window.plausible //plausible.io,"
--- {name: Mixpanel, kind: analytics, packages: "mixpanel mixpanel-browser", hosts: "api.mixpanel.com", variables: "*MIXPANEL_*"}
--- {name: Amplitude, kind: analytics, packages: "@amplitude amplitude-js", variables: "*AMPLITUDE_*"}
--- {name: Segment, kind: analytics, packages: "@segment/analytics-* analytics-node", hosts: "cdn.segment.com api.segment.io", variables: "*SEGMENT_WRITE*"}
--- {name: Hotjar, kind: analytics, packages: "@hotjar", hosts: "static.hotjar.com"}
--- {name: Meta Pixel, kind: analytics, packages: "react-facebook-pixel", variables: "*PIXEL_ID", spelled: "fbevents.js"}
--- {name: Google AdSense, kind: analytics, hosts: "pagead2.googlesyndication.com"}
---
name: reCAPTCHA
kind: captcha
packages: "react-google-recaptcha* django_recaptcha google/recaptcha recaptcha"
variables: "*RECAPTCHA_*"
spelled: "google.com/recaptcha/api"
--- {name: hCaptcha, kind: captcha, packages: "@hcaptcha", hosts: "js.hcaptcha.com api.hcaptcha.com", variables: "*HCAPTCHA_*"}
---
name: Cloudflare Turnstile
kind: captcha
packages: "@marsidev/react-turnstile react-turnstile"
hosts: "challenges.cloudflare.com"
variables: "*TURNSTILE_*"
--- {name: Inngest, kind: jobs, packages: "inngest", variables: "INNGEST_*"}
--- {name: Trigger.dev, kind: jobs, packages: "@trigger.dev", variables: "TRIGGER_SECRET_KEY"}
--- {name: n8n, kind: jobs, hosts: "*.n8n.cloud", variables: "*N8N_*"}
--- {name: Zapier, kind: jobs, hosts: "hooks.zapier.com", variables: "*ZAPIER_*"}
--- {name: Make, kind: jobs, hosts: "hook.*.make.com"}
---
name: GitHub
kind: data
packages: "@octokit octokit github passport-github* next-auth/providers/github omniauth-github"
hosts: "api.github.com"
variables: "GITHUB_CLIENT_* GITHUB_TOKEN AUTH_GITHUB_*"
--- {name: Google Calendar, kind: data, variables: "*GOOGLE_CALENDAR*", spelled: "googleapis.com/calendar/"}
--- {name: YouTube, kind: data, hosts: "youtube.googleapis.com", variables: "*YOUTUBE_API*", spelled: "googleapis.com/youtube/"}
--- {name: Spotify, kind: data, packages: "spotipy spotify-web-api-node", hosts: "api.spotify.com", variables: "*SPOTIFY_*"}
--- {name: X, kind: data, packages: "tweepy twitter-api-v2", hosts: "api.twitter.com api.x.com", variables: "*TWITTER_*KEY *TWITTER_*TOKEN *TWITTER_*SECRET"}
--- {name: HubSpot, kind: data, packages: "@hubspot hubspot", hosts: "api.hubapi.com", variables: "*HUBSPOT_*"}
--- {name: Salesforce, kind: data, packages: "jsforce simple_salesforce", variables: "*SALESFORCE_*"}
--- {name: Calendly, kind: data, packages: "react-calendly", hosts: "api.calendly.com assets.calendly.com", variables: "*CALENDLY_*"}
--- {name: Cal.com, kind: data, packages: "@calcom", hosts: "api.cal.com"}
--- {name: DocuSign, kind: data, packages: "docusign*", variables: "*DOCUSIGN_*"}
--- {name: QuickBooks, kind: data, packages: "intuit-oauth node-quickbooks", hosts: "*quickbooks.api.intuit.com", variables: "*QUICKBOOKS_*"}
--- {name: Shiprocket, kind: data, hosts: "apiv2.shiprocket.in", variables: "*SHIPROCKET_*"}
--- {name: Shippo, kind: data, packages: "shippo", hosts: "api.goshippo.com", variables: "*SHIPPO_*"}
--- {name: OpenWeather, kind: data, packages: "pyowm", hosts: "api.openweathermap.org", variables: "*OPENWEATHER*"}
--- {name: TMDB, kind: data, hosts: "api.themoviedb.org", variables: "*TMDB_*"}
--- {name: Unsplash, kind: data, packages: "unsplash-js", hosts: "api.unsplash.com", variables: "*UNSPLASH_*"}
--- {name: RapidAPI, kind: data, hosts: "*.p.rapidapi.com", variables: "*RAPID*API_*"}
--- {name: CoinGecko, kind: data, packages: "pycoingecko", hosts: "*api.coingecko.com", variables: "*COINGECKO_*"}
--- {name: Alpha Vantage, kind: data, packages: "alpha_vantage", hosts: "www.alphavantage.co", variables: "*ALPHA*VANTAGE_*"}
--- {name: Firecrawl, kind: data, packages: "firecrawl @mendable/firecrawl-js", hosts: "api.firecrawl.dev", variables: "*FIRECRAWL_*"}
--- {name: SerpApi, kind: data, packages: "serpapi", hosts: "serpapi.com", variables: "*SERP*API_*"}
--- {name: DeepL, kind: data, packages: "deepl deepl-node", hosts: "api*.deepl.com", variables: "*DEEPL_*"}
--- {name: Microsoft Translator, kind: data, hosts: "api.cognitive.microsofttranslator.com", variables: "MS_TRANSLATOR_*"}
