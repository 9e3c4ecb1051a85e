# What we know about JavaScript's packages and tools.

built_in: >-
  assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain events
  fs http http2 https inspector module net os path perf_hooks process punycode querystring readline repl stream
  string_decoder timers tls tty url util v8 vm worker_threads zlib

# Tools and their plug-ins, which are found by a short name or run under another; drivers and engines, which a
# framework loads by a setting; and what a framework expects beside it.
tool_words: cli plugin plugins preset presets loader config runtime polyfill polyfills theme adapter transport reporter
  scripts
used_without_an_import: >-
  @types/* @babel/* @swc/* @testing-library/* @typescript-eslint/* @tailwindcss/* @nuxtjs/* @docusaurus/* @capacitor/*
  @commitlint/* babel babel-* eslint eslint-* postcss postcss-* stylelint stylelint-* prettier prettier-* karma karma-*
  grunt grunt-* jest jest-* gatsby gatsby-* hexo hexo-* expo expo-* react-native react-native-* workbox workbox-* ts
  ts-* typescript tsx sass node-sass less stylus autoprefixer tailwindcss webpack nodemon pm2 npm yarn node husky pg
  pg-* mysql mysql2 mariadb sqlite3 better-sqlite3 tedious mssql oracledb mongodb @prisma/* prisma sharp encoding ejs
  pug jade hbs handlebars bufferutil utf-8-validate pino-pretty react react-dom react-is vue svelte @angular/* @nestjs/*
  @emotion/* @popperjs/* @mui/material @mui/system rxjs zone.js tslib core-js reflect-metadata class-transformer
  class-validator popper.js jquery graphql swagger-ui-express passport @fortawesome/fontawesome-svg-core redux chart.js

provided_by_the_host: >-
  @site/* @theme/* @theme-original/* @generated/* @docusaurus/* @ember/* @glimmer/* @aws-sdk/* aws-sdk vscode electron
  atom meteor k6 bun server-only client-only h3 virtual

# Programs that check or publish, and run no test.
side_programs: >-
  eslint tslint oxlint jslint stylelint publint markdownlint lockfile-lint package-lint dtslint npmPkgJsonlint ls-lint
  relint *lint-cli *lint-cli2 jshint jscs xo oxfmt standard semistandard ts-standard snazzy prettier
  biome rome dprint gts flow tsd tstyche attw knip depcheck dependency-check size-limit bundlesize coveralls codecov
  codeclimate-test-reporter nsp snyk audit aud cspell remark eclint svelte-check license-checker licensee
  installed-check editorconfig-checker lint-staged docker docker-compose open opn open-cli clear cls

# Programs that authors install for their whole machine, with the packages that give them.
global_programs:
  mocha: mocha@10
  jest: jest@29
  nyc: nyc@15
  tsx: tsx@4
  tsc: typescript@5
  ts-node: ts-node@10 typescript@5
  cross-env: cross-env@7
  concurrently: concurrently@8
  rimraf: rimraf@3
  nest: "@nestjs/cli@10"
# Earlier releases download their binaries from elsewhere. These have them in the registry, and need Node 18.
whole_releases:
  sharp: sharp@0.33.5
# The scripts that make types and clients from a schema.
code_generators: graphql-codegen* gql-gen* apollo*codegen* relay-compiler* openapi-typescript* orval*
have_a_test_database: knex sequelize  # their settings name one database for each NODE_ENV

starting:
  scripts: start dev serve server develop start:dev dev:server
  back_end_scripts: server dev:server start:server server:dev api dev:api backend dev:backend
  worker_scripts: worker start:worker worker:start dev:worker worker:dev
  files: server.js app.js index.js src/server.js src/app.js src/index.js server/index.js server/server.js backend/server.js
  page_servers: [react-scripts, craco, react-app-rewired, vite, vp, next, nuxt, nuxi, ng, vue-cli-service, rsbuild,
    webpack-dev-server, webpack serve, parcel, gatsby, astro, remix, remix-serve, react-router, react-router-serve,
    vinxi, quasar, docusaurus, eleventy, sirv, serve, http-server, live-server, lite-server]
  # They take as long to answer as the build took.
  compile_again: react-scripts craco react-app-rewired ng vue-cli-service webpack webpack-dev-server parcel
  # They serve the build with its back end, where a development server would compile each page again.
  whole_previews: [nuxt preview, nuxi preview]
  serve_a_build: [next start, nuxt start, nuxt preview, nuxi preview, vite preview, astro preview, vinxi start]
  code_runners: node bun nodemon tsx ts-node ts-node-dev tsnd babel-node nest json-server
  often_global: nodemon pm2 serve
  build_folders: dist build .next .output out
  proxies: src/setupProxy.* proxy.conf* src/proxy.conf* vue.config.js webpack*.js  # only a development server reads them
  render_while_building: next gatsby astro
  need_a_screen: electron expo react-native

# Of a project's scripts with such a name, and of the tools that it uses, the first that works counts.
# After a script's name, these ask for something else than the work that it is named for.
other_subcommands: create make generate new down undo rollback revert drop reset status pending executed list
tables:
  tools:
    - {package: prisma, sign: "*migrations/*/migration.sql", command: prisma migrate deploy}
    - {package: prisma, sign: "*.prisma", command: prisma db push --accept-data-loss, pushes: true}
    - {package: drizzle-kit, sign: "*meta/_journal.json", command: drizzle-kit migrate}
    - {package: drizzle-kit, sign: drizzle.config.*, command: drizzle-kit push --force, pushes: true}
    - {package: knex, sign: knexfile.*, command: knex migrate:latest}
    - {package: sequelize-cli, sign: "*migrations/*js", command: sequelize db:migrate}
    - {package: typeorm, sign: "*data-source.ts *dataSource.ts", command: typeorm-ts-node-commonjs migration:run -d <sign>}
    - {package: typeorm, sign: ormconfig.js ormconfig.json, command: typeorm migration:run}
    - {package: "@mikro-orm/cli", sign: "*migrations/*", command: mikro-orm migration:up}
    - {package: "@adonisjs/lucid", sign: database/migrations/*, command: node ace migration:run --force}
    - {package: node-pg-migrate, sign: migrations/*, command: node-pg-migrate up}
    - {package: db-migrate, sign: database.json, command: db-migrate up}
  script_names: >-
    ((db|database|typeorm|knex|prisma|drizzle|run)[:-]){0,2}(migrate|migrations?)([:-](run|up|latest|deploy|dev))?|(db|database|prisma|drizzle|schema)[:-](push|sync|init|setup)|(init|setup)[:-]?db
seeds:
  tools:
    - {package: prisma, sign: "*prisma/seed*", command: prisma db seed}
    - {package: knex, sign: "*seeds/*", command: knex seed:run}
    - {package: sequelize-cli, sign: "*seeders/*js", command: sequelize db:seed:all}
    - {package: "@adonisjs/lucid", sign: database/seeders/*, command: node ace db:seed}
  script_names: ((db|database|typeorm|knex|prisma|run)[:-])?seeds?([:-](run|all|db|dev|data))?|data:import

# The last release whose query engine speaks to the clients of versions 4.11 to 6.
prisma:
  engines: "@prisma/client@6.19.0 @prisma/schema-engine-wasm@6.19.0-26.2ba551f319ab1df4bc874a89965d8b3641056773"
  adapters:
    postgresql: "@prisma/adapter-pg@6.19.0"
    postgres: "@prisma/adapter-pg@6.19.0"
    mysql: "@prisma/adapter-mariadb@6.19.0"
    sqlite: "@prisma/adapter-libsql@6.19.0"

variables:
  # A bundler hands these to the pages.
  public_prefixes: VITE_ REACT_APP_ NEXT_PUBLIC_ NUXT_PUBLIC_ VUE_APP_ GATSBY_ NG_APP_ PUBLIC_
  # Without the prefix.
  of_the_api: >-
    API API_UR[IL] API_BASE* API_HOST API_ROOT API_ENDPOINT API_SERVER* BACKEND* SERVER SERVER_*UR[IL] SERVER_DOMAIN
    BASE_UR[IL] BASE_API* BASEURL APP_API* APP_BASE_URL APP_BACKEND* SOCKET_*URL GRAPHQL_UR[IL] GRAPHQL_ENDPOINT
  of_the_site: NEXTAUTH_URL AUTH_URL BETTER_AUTH_URL AUTH0_BASE_URL APP_BASE_URL KINDE_SITE_URL APP_URL SITE_URL URL
  # Where people deploy their own back end.
  hosting_domains: onrender.com herokuapp.com railway.app fly.dev cyclic.app azurewebsites.net vercel.app koyeb.app
  # To set one of these is to switch something on.
  left_unset: "PORT *MAIL*_PORT *SMTP*_PORT HOST HOSTNAME *DEBUG* *LOG*_LEVEL *ENV *PREFIX *ROUTE *_DIR *_FOLDER VERCEL* *SENTRY* *POSTHOG* PUBLIC_URL REPL_ID"
  # What a package reads by itself, and refuses to work without.
  for_a_package:
    next-auth: {AUTH_SECRET: "", NEXTAUTH_SECRET: "", NEXTAUTH_URL: "", AUTH_TRUST_HOST: "true"}
    better-auth: {BETTER_AUTH_SECRET: "", BETTER_AUTH_URL: ""}
    "@clerk/nextjs": {NEXT_PUBLIC_CLERK_PUBLISHABLE_KEY: "", CLERK_SECRET_KEY: ""}
    "@clerk/express": {CLERK_PUBLISHABLE_KEY: "", CLERK_SECRET_KEY: ""}
    "@auth0/nextjs-auth0": {AUTH0_SECRET: "", AUTH0_CLIENT_ID: "", AUTH0_CLIENT_SECRET: "", AUTH0_ISSUER_BASE_URL: "",
      AUTH0_DOMAIN: "", AUTH0_BASE_URL: "", APP_BASE_URL: ""}
    "@kinde-oss/kinde-auth-nextjs": {KINDE_CLIENT_ID: "", KINDE_CLIENT_SECRET: "", KINDE_ISSUER_URL: "", KINDE_SITE_URL: "",
      KINDE_POST_LOGOUT_REDIRECT_URL: "", KINDE_POST_LOGIN_REDIRECT_URL: ""}
    "@workos-inc/authkit-nextjs": {WORKOS_API_KEY: "", WORKOS_CLIENT_ID: "", WORKOS_COOKIE_PASSWORD: "", NEXT_PUBLIC_WORKOS_REDIRECT_URI: ""}
    nuxt-auth-utils: {NUXT_SESSION_PASSWORD: ""}
    "@upstash/redis": {UPSTASH_REDIS_REST_URL: "", UPSTASH_REDIS_REST_TOKEN: ""}
    "@vercel/kv": {KV_REST_API_URL: "", KV_REST_API_TOKEN: ""}
    openai: {OPENAI_API_KEY: ""}
    groq-sdk: {GROQ_API_KEY: ""}
    resend: {RESEND_API_KEY: ""}

# The variables of every command.
quiet:
  ADBLOCK: '1'  # what packages read before they print a plea for funds
  ASTRO_TELEMETRY_DISABLED: '1'
  BROWSER: none
  CHECKPOINT_DISABLE: '1'
  DO_NOT_TRACK: '1'
  GATSBY_TELEMETRY_DISABLED: '1'
  NEXT_TELEMETRY_DISABLED: '1'
  NG_CLI_ANALYTICS: 'false'
  NO_UPDATE_NOTIFIER: '1'
  NUXT_TELEMETRY_DISABLED: '1'
  NX_DAEMON: 'false'
  NX_SKIP_NX_CACHE: 'true'  # or a second run of the tests would only be replayed
  NX_NO_CLOUD: 'true'
  SCARF_ANALYTICS: 'false'
  STORYBOOK_DISABLE_TELEMETRY: '1'
  TURBO_TELEMETRY_DISABLED: '1'
  TURBO_ENV_MODE: loose  # or Turborepo hides our variables from the scripts that it runs
  CYPRESS_INSTALL_BINARY: '0'  # no browser runs here
  PUPPETEER_SKIP_DOWNLOAD: '1'
  PUPPETEER_SKIP_CHROMIUM_DOWNLOAD: '1'  # its older name
  MONGOMS_DISABLE_POSTINSTALL: '1'  # it gets conda-forge's mongod
  HUSKY: '0'

npm_settings:
  audit: 'false'
  engine_strict: 'false'
  fetch_retries: '1'
  fetch_retry_mintimeout: '500'
  fund: 'false'
  include: dev  # whatever an `.npmrc` that was written for a host leaves out
  production: 'false'
  prefer_offline: 'true'
  progress: 'false'
  update_notifier: 'false'
  'yes': 'false'  # npx runs only what is installed

pnpm_settings:
  confirm_modules_purge: 'false'
  manage_package_manager_versions: 'false'
  package_manager_strict: 'false'
  pm_on_fail: ignore  # what the two above became in version 11
  verify_deps_before_run: 'false'

# Errors of old packages, each with the newest Node on which it does not arise.
last_node_without: {primordials: 10, "No such module: http_parser": 10, ERR_PACKAGE_PATH_NOT_EXPORTED: 16}

# The tests that generators write: patterns for the end of a test's id, and for what its untouched file holds.
scaffolds:
  - id: App\.test\.[jt]sx? > renders learn react link  # Create React App
    holds: learn react
  - id: App\.test\.[jt]sx? > renders without crashing  # Create React App
    holds: ReactDOM\.render\(<App />, div\)
  - id: App[.-]test\.[jt]sx? > renders correctly  # React Native
    holds: '[rR]enderer\.create\(<App />\)'
  - id: app\.controller\.spec\.ts > AppController > root > should return "Hello World!"  # Nest
    holds: getHello
  - id: app\.e2e-spec\.ts > AppController \(e2e\) > / \(GET\)  # Nest
    holds: Hello World!
  - id: \.spec\.ts > \w+ > should be defined  # Nest
    holds: Test\.createTestingModule
  - id: \.spec\.ts > \w+ > should (create( the app| an instance)?|be created)  # Angular
    holds: toBeTruthy
  - id: \.spec\.[jt]s > HelloWorld(\.vue)? > renders (properly|props\.msg when passed)  # Vue
    holds: HelloWorld
  - id: \.(test|spec)\.[jt]s > sum test > adds 1 \+ 2 to equal 3  # SvelteKit
    holds: expect\(1 \+ 2\)
