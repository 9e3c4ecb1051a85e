# What goes into the inventory, beside frameworks/, orms/ and services/.

stack:  # worth naming, though it serves no route
  - {name: React, packages: react}
  - {name: Vue, packages: vue nuxt}
  - {name: Django, packages: django}
  - {name: Vite, packages: vite}
  - {name: webpack, packages: webpack}
  - {name: Deno, markers: deno.json deno.jsonc */deno.json supabase/functions/*/index.ts}
  - {name: Bun, packages: bun-types @types/bun}
  - {name: Tailwind CSS, packages: tailwindcss @tailwindcss/* @nuxtjs/tailwindcss django-tailwind tailwindcss-rails, hosts: cdn.tailwindcss.com}
  - {name: shadcn/ui, markers: components.json */components.json}
  - {name: Bootstrap, packages: bootstrap react-bootstrap reactstrap bootstrap-vue* django-bootstrap* flask-bootstrap org.webjars*:bootstrap, spelled: bootstrap.min.css}
  - {name: Material UI, packages: "@mui/material @material-ui/core"}
  - {name: Angular Material, packages: "@angular/material"}
  - {name: Chakra UI, packages: "@chakra-ui/react"}
  - {name: Ant Design, packages: antd ant-design-vue}
  - {name: Mantine, packages: "@mantine/core"}
  - {name: Vuetify, packages: vuetify}
  - {name: Quasar, packages: quasar}
  - {name: jQuery, packages: jquery jquery-rails}
  - {name: htmx, packages: htmx.org django-htmx, spelled: htmx.min.js /htmx.org@}
  - {name: Alpine.js, packages: alpinejs}
  - {name: Redux, packages: redux @reduxjs/toolkit}
  - {name: TanStack Router, packages: "@tanstack/react-router @tanstack/react-start"}
  - {name: Wouter, packages: wouter}
  - {name: tRPC, packages: "@trpc/server"}
  - {name: GraphQL, packages: graphene* strawberry-graphql @nestjs/graphql type-graphql @apollo/client}
  - {name: NextAuth, packages: next-auth}
  - {name: Better Auth, packages: better-auth}
  - {name: Expo, packages: expo}
  - {name: Capacitor, packages: "@capacitor/core"}
  - {name: Ionic, packages: "@ionic/angular @ionic/react @ionic/vue"}
  - {name: Tauri, packages: tauri @tauri-apps/api}
  - {name: Flutter, markers: pubspec.yaml */pubspec.yaml}
  - {name: Three.js, packages: three}
  - {name: Celery, packages: celery}
  - {name: RQ, packages: rq django-rq}
  - {name: BullMQ, packages: bullmq bull}
  - {name: Sidekiq, packages: sidekiq}
  - {name: Django Channels, packages: channels}
  - {name: Wagtail, packages: wagtail}
  - {name: Payload, packages: payload}
  - {name: LangChain, packages: langchain @langchain/core langchain-core}
  - {name: PyTorch, packages: torch}
  - {name: TensorFlow, packages: tensorflow}
  - {name: SQLModel, packages: sqlmodel}
  - {name: Livewire, packages: livewire/livewire}
  - {name: Inertia, packages: inertiajs/inertia-laravel @inertiajs/*}
  - {name: Filament, packages: filament/filament}
  - {name: Doctrine, packages: doctrine/orm}
  - {name: Hotwire, packages: turbo-rails @hotwired/turbo}
  - {name: Entity Framework, packages: microsoft.entityframeworkcore*}
  - {name: Hibernate, packages: "org.hibernate*:hibernate-core *:spring-boot-starter-data-jpa io.quarkus:quarkus-hibernate-orm*"}
  - {name: Thymeleaf, packages: "org.thymeleaf:thymeleaf *:spring-boot-starter-thymeleaf"}
  - {name: MyBatis, packages: "org.mybatis*"}
  - {name: GORM, packages: gorm.io/gorm github.com/jinzhu/gorm}
  - {name: Diesel, packages: diesel}
  - {name: SQLx, packages: sqlx}
  - {name: Spring Security, packages: "*:spring-boot-starter-security"}
  - {name: Handlebars, packages: express-handlebars hbs}
  - {name: EJS, packages: ejs}
  - {name: Pug, packages: pug}
  - {name: Leaflet, packages: leaflet react-leaflet}

# The first that shows is named. One with only `authors` is a coding agent, and needs a fair share of the commits: its
# settings file alone shows that someone tried it.
generators:
  - {name: Lovable, packages: lovable-tagger @lovable.dev/*, hosts: cdn.gpteng.co, markers: .lovable/*, authors: lovable* gpt-engineer*, said: [Welcome to your Lovable project, Welcome to your GPT Engineer project]}
  - {name: Bolt, markers: .bolt/* */.bolt/*, spelled: bolt.new/static/}
  - {name: v0, spelled: "generator:v0. name:my-v0-project", authors: v0*, said: [Automatically synced with your v0]}
  - {name: Replit, packages: "@replit/vite-plugin-*", markers: replit.md, authors: replit*}
  - {name: Base44, packages: "@base44/*", authors: base44*}
  - {name: Google AI Studio, hosts: aistudiocdn.com, said: [Run and deploy your AI Studio app]}
  - {name: Firebase Studio, markers: docs/blueprint.md, said: [starter in Firebase Studio]}
  - {name: Emergent, markers: .emergent/*, hosts: assets.emergent.sh, authors: emergent-agent*}
  - {name: Figma Make, spelled: "figma:asset/", said: [This is a code bundle for]}
  - {name: Manus, packages: vite-plugin-manus-runtime, authors: manus*}
  - {name: Builder.io, spelled: "name:fusion-starter", authors: builder.io* builderio*}
  - {name: Dyad, packages: "@dyad-sh/*", said: [Welcome to your Dyad app]}
  - {name: Tempo, packages: tempo-devtools}
  - {name: Rocket, packages: "@dhiwise/component-tagger"}
  - {name: Claude, authors: claude*}
  - {name: Cursor, authors: cursor*}
  - {name: Codex, authors: "*codex*"}
  - {name: GitHub Copilot, authors: "*copilot*"}
  - {name: Devin, authors: devin*}
  - {name: Jules, authors: "*jules*"}
  - {name: Aider, authors: aider*}
  - {name: OpenHands, authors: openhands*}

holds:  # for each kind of service, what lives there and not in the repository
  backend: its users' accounts, its live data and files, and whatever was set in the dashboard
  database: its live data
  auth: its users' accounts
  payments: its customers, subscriptions, prices and payouts
  storage: the files that were uploaded
  hosting: the live site, its domain and its secret settings
  email: the sender's address and its reputation
  sign-in: the registration through which its users sign in
  analytics: the record of its visitors
  jobs: the workflows that run there
  search: the search index
  messages: ""
  model: ""
  maps: ""
  monitoring: ""
  captcha: ""
  data: ""
  other: ""

# What every new project of a framework has, whether or not it uses the services that are named there.
stock_files: >-
  *config/services.php *config/mail.php *config/queue.php *config/broadcasting.php *config/filesystems.php
  *config/logging.php *config/cache.php *config/database.php *config/storage.yml *supabase/config.toml
  *resources/js/bootstrap.js *.lock *lock.json *lock.yaml *.svg *.map .github/* .gitlab* .circleci/*
stock_hosts: >-
  *readme* *badge* *-stats.vercel.app capsule-render.vercel.app *.public.blob.vercel-storage.com *example* *your*
  cognito-idp.* s3.amazonaws.com *placeholder* *-svg.herokuapp.com

stock_words:  # with which a generator or a starter describes a project, in lower case
  - lovable generated project
  - lovable app
  - create next app
  - generated by create
  - created using create-react-app
  - created with v0
  - created with bolt
  - generated by firebase studio
  - a product of emergent
  - vite + react
  - vite + vue
  - vite react typescript starter
  - the laravel framework
  - laravel is a web application framework
  - skeleton application for the laravel
  - this readme would normally document
  - add your description here
  - this is a code bundle for
  - nextjs starter in firebase studio
  - official plugins are available
  - efficient and scalable server-side applications
  - demo project for spring boot
  - this project uses quarkus
  - a new flutter project
  - this file provides guidance
a_purpose: "*about* *overview* *descri* *introduc* *what*is* *summary* *purpose*"  # headings
not_a_purpose: >-  # under which the prose is about something else
  *install* *setup* *set*up* *getting*started* *quick*start* *usage* *run* *prerequisite* *requirement* *deploy* *licen* *contribut*
  *config* *test* *script* *develop* *environment* *sponsor* *donat* *community* *support* *build* *learn* *how*to*
not_features: api v1 v2 v3 rest functions app index home public static assets health healthz docs 404 not-found
