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
  NX_NO_CLOUD: 'true'
  SCARF_ANALYTICS: 'false'
  STORYBOOK_DISABLE_TELEMETRY: '1'
  TURBO_TELEMETRY_DISABLED: '1'
  TURBO_ENV_MODE: loose  # or Turborepo hides our variables from the scripts that it runs
  CYPRESS_INSTALL_BINARY: '0'  # no browser runs here
  MONGOMS_DISABLE_POSTINSTALL: '1'  # it gets conda-forge's mongod
  HUSKY: '0'

npm_settings:
  audit: 'false'
  engine_strict: 'false'
  fetch_retries: '1'
  fetch_retry_mintimeout: '500'
  fund: 'false'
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
