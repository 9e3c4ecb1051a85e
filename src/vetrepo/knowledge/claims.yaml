# What cannot be in a project without leaving a trace in its code or configuration.
# `said` is how prose names it, as a regular expression. Of `traces`, one must occur. They err on the wide side, since
# only the lack of all of them is held against a document.
technologies:
  React: {said: '(?-i:React)(?:\.?js)?', traces: 'react'}
  Vue: {said: 'Vue(?:\.?js)?', traces: 'vue nuxt'}
  Angular: {said: 'Angular', traces: 'angular'}
  Svelte: {said: 'Svelte', traces: 'svelte'}
  Next.js: {said: 'Next\.?js', traces: '"next" next/ next.config'}
  Redux: {said: 'Redux', traces: 'redux'}
  Tailwind: {said: 'Tailwind(?:css)?', traces: 'tailwind'}
  TypeScript: {said: 'TypeScript', traces: 'typescript .ts'}
  Express: {said: '(?-i:Express)(?:\.?js)?', traces: 'express'}
  NestJS: {said: 'Nest\.?js', traces: 'nestjs'}
  Django: {said: 'Django', traces: 'django'}
  Flask: {said: 'Flask', traces: 'flask'}
  FastAPI: {said: 'FastAPI', traces: 'fastapi'}
  Spring Boot: {said: 'Spring Boot', traces: 'springframework spring-boot'}
  PostgreSQL: {said: 'Postgre(?:s|SQL)', traces: 'postgre psycopg asyncpg "pg" pgx npgsql supabase database_ur'}
  MySQL: {said: 'MySQL|MariaDB', traces: 'mysql mariadb database_ur'}
  SQLite: {said: 'SQLite', traces: 'sqlite'}
  MongoDB: {said: 'Mongo(?:DB|ose)', traces: 'mongo'}
  Redis: {said: 'Redis', traces: 'redis valkey upstash bull'}
  Elasticsearch: {said: 'Elastic ?search', traces: 'elastic opensearch'}
  Kafka: {said: 'Kafka', traces: 'kafka'}
  RabbitMQ: {said: 'RabbitMQ', traces: 'rabbit amqp pika'}
  Celery: {said: 'Celery', traces: 'celery'}
  GraphQL: {said: 'GraphQL', traces: 'graphql graphene apollo strawberry'}
  gRPC: {said: 'gRPC', traces: 'grpc .proto'}
  Prisma: {said: 'Prisma', traces: 'prisma'}
  Sequelize: {said: 'Sequelize', traces: 'sequelize'}
  SQLAlchemy: {said: 'SQLAlchemy', traces: 'sqlalchemy sqlmodel'}
  Firebase: {said: 'Firebase', traces: 'firebase'}
  Supabase: {said: 'Supabase', traces: 'supabase'}
  Stripe: {said: '(?-i:Stripe)', traces: 'stripe'}
  Docker: {said: 'Docker(?:i[sz]ed)?', traces: 'docker containerfile compose.y'}
  Kubernetes: {said: 'Kubernetes|k8s', traces: 'kube k8s helm apiversion:'}
  Terraform: {said: 'Terraform', traces: 'terraform .tf'}
  Prometheus: {said: 'Prometheus', traces: 'prometheus prom-client /metrics'}
  Swagger: {said: 'Swagger|OpenAPI', traces: 'swagger openapi fastapi spectacular flasgger restx yasg'}
  TensorFlow: {said: 'TensorFlow|Keras', traces: 'tensorflow keras'}
  PyTorch: {said: 'PyTorch', traces: 'torch transformers'}
  scikit-learn: {said: 'scikit-learn|sklearn', traces: 'sklearn scikit'}
  LangChain: {said: 'LangChain', traces: 'langchain'}
  Jest: {said: '(?-i:Jest)', traces: 'jest react-scripts'}
  Cypress: {said: 'Cypress', traces: 'cypress'}
  Playwright: {said: 'Playwright', traces: 'playwright'}
features:
  authentication:
    said: 'authentication|user login'
    traces: 'authent authoriz authoris auth. auth/ auth_ auth( login signin sign_in password jwt bearer api_key apikey'
  JWT: {said: 'JWTs?|JSON Web Tokens?', traces: 'jwt jsonwebtoken jose next-auth supabase firebase'}
  OAuth:
    said: 'OAuth ?2?|single sign-on'
    traces: 'oauth openid oidc saml passport allauth authlib auth0 clerk -auth /auth'
  two-factor authentication: {said: 'two-factor|2FA|MFA|multi-factor', traces: '2fa mfa otp factor speakeasy webauthn'}
  role-based access: {said: 'role-based access|RBAC', traces: 'role rbac permission admin is_staff'}
  rate limiting:
    said: 'rate[- ]limit(?:ing|er|s)?'
    traces: 'ratelimit rate_limit rate-limit limiter throttl 429 limit_req'
  caching: {said: 'caching', traces: 'cach memo redis'}
  WebSockets: {said: 'Web ?Sockets?|Socket\.io', traces: 'socket "ws" channels signalr pusher'}
  payments:
    said: 'payment (?:processing|gateway|integration)s?'
    traces: 'payment stripe paypal razorpay braintree checkout billing'
  email notifications: {said: 'e-?mail (?:notification|alert|verification)s?', traces: 'mail smtp sendgrid resend'}
  encryption: {said: 'encryption', traces: 'crypt cipher fernet nacl sodium tls ssl argon hash'}
  machine learning:
    said: 'machine[- ]learning|AI[- ]powered|ML[- ]powered|deep learning|neural networks?'
    traces: 'torch tensorflow keras sklearn scikit xgboost jax onnx transformers openai anthropic gemini generative llm langchain ollama groq spacy nltk predict train embedding huggingface'
  translations: {said: 'i18n|internationali[sz]ation', traces: 'i18n intl locale gettext translat lang'}
  audit logging: {said: 'audit (?:log(?:s|ging)?|trails?)', traces: 'audit history activity'}
details:  # too common as words to be judged in a large project
  AES: {said: '(?-i:AES)(?:-\w+)*', traces: 'aes crypt cipher fernet nacl sodium gpg ssl'}
  PDF: {said: 'PDFs?', traces: 'pdf'}
  CSV: {said: 'CSV', traces: 'csv'}
  XML: {said: 'XML', traces: 'xml etree'}
  YAML: {said: 'YAML', traces: 'yaml yml'}
  TOML: {said: 'TOML', traces: 'toml'}
  Excel: {said: '(?-i:Excel)|XLSX', traces: 'excel xls openpyxl csv'}
  Markdown: {said: 'Markdown', traces: 'markdown marked .md mistune remark'}
  Parquet: {said: 'Parquet', traces: 'parquet'}
  RSS: {said: 'RSS|(?-i:Atom) feeds?', traces: 'rss atom feed'}
  iCalendar: {said: 'iCal(?:endar)?|\.ics', traces: 'ical .ics'}
  QR codes: {said: 'QR', traces: 'qr'}
  Slack: {said: '(?-i:Slack)', traces: 'slack'}
  Discord: {said: '(?-i:Discord) (?:notif|alert|integr|webhook)\w*', traces: 'discord'}
  Telegram: {said: '(?-i:Telegram)', traces: 'telegram'}
  SMS: {said: 'SMS', traces: 'sms twilio'}
  S3: {said: 'S3', traces: 's3 boto'}
  email:
    said: '(?:sends?|by|via) (?:an? )?e-?mails?|e-?mail (?:reminder|digest|report)s?'
    traces: 'smtp sendmail send_mail send_email sendemail mailer sendgrid mailgun resend mailto'
  webhooks: {said: 'webhooks?', traces: 'hook'}
  retries: {said: 'retr(?:y|ies|ied)', traces: 'retry retries attempt'}
  backoff: {said: 'back-?off', traces: 'backoff ** pow('}
  pagination: {said: 'paginat\w+', traces: 'pagina page offset cursor'}
  plug-ins: {said: 'plug-?ins?(?! for)', traces: 'plugin entry_points extension'}
  search: {said: '(?:full[- ]text|fuzzy) search', traces: 'search fts fuzz'}
  undo: {said: 'undo', traces: 'undo'}
  recurrence: {said: 'recurring', traces: 'recur repeat rrule interval'}
  reminders: {said: 'reminders?', traces: 'remind'}
  notifications: {said: 'notifications?', traces: 'notif alert mail toast'}
  scheduling: {said: 'schedul(?:ed|ing|er)', traces: 'schedul cron interval timer'}
  compression:
    said: 'compress(?:ion|ed|es)|gzip'
    traces: 'compress zip gz bz2 lzma :xz zlib deflate zstd brotli _archive('
  a dry run: {said: 'dry[- ]run', traces: 'dry'}
  watching: {said: 'watch mode|(?:live|hot|auto)[- ]reload(?:ing)?|file watch\w+', traces: 'watch reload nodemon vite'}
  expiry: {said: 'expir(?:y|es?|ation|ing)|TTL', traces: 'expir ttl max_age maxage'}
  eviction: {said: 'LRU|evict\w+', traces: 'lru evict popitem'}
  thread safety: {said: 'thread[- ]safe(?:ty)?', traces: 'lock mutex queue threading.local'}
  parallel work:
    said: 'in parallel|parallel \w+|multi-?threaded|concurrently'
    traces: 'thread pool async concurren multiprocess promise.all worker'
  backups: {said: 'backups?', traces: 'backup .bak dump'}
  export: {said: 'exports? (?:to|as)|(?:data|JSON) export', traces: 'export download dump write'}
  tags: {said: 'tagging|tags', traces: 'tag label'}
  a dark mode: {said: 'dark (?:mode|theme)', traces: 'dark theme'}
  password reset:
    said: 'password reset|reset (?:your |their )?password'
    traces: 'reset forgot auth0 clerk firebase supabase cognito keycloak'
  password hashing: {said: 'bcrypt|argon2', traces: 'bcrypt argon'}
  API keys:
    said: 'API[- ]key auth\w*|(?:needs?|requires?) an API[- ]key'
    traces: 'api_key apikey api-key _key authoriz token'
  signatures: {said: 'HMAC', traces: 'hmac'}
  checksums: {said: 'checksums?|SHA-?256', traces: 'checksum sha256 hash crc'}
  rotation: {said: '(?:log|file) rotation|rotates? (?:log|file)s?', traces: 'rotat rollover'}
  analytics: {said: 'analytics', traces: 'analytic stat track count'}
  deduplication: {said: 'de-?dup\w+', traces: 'dup seen unique set('}
  persistence: {said: 'persist(?:s|ed|ent|ence)', traces: 'open( write sql mongo redis storage persist prisma save'}
  atomic writes: {said: 'atomic(?:ally| writes?)', traces: 'atomic rename replace( transaction'}
  time zones: {said: 'time ?zones?', traces: 'timezone tz zoneinfo utc'}
  currencies: {said: 'multi-?currency|multiple currencies', traces: 'currenc'}
  streaming: {said: 'streaming', traces: 'stream yield chunk'}
  thumbnails: {said: 'thumbnails?', traces: 'thumb resize'}
  a progress bar: {said: 'progress bars?', traces: 'progress tqdm'}
  graceful shutdown: {said: 'graceful(?:ly)? shut\w*', traces: 'sigterm sigint shutdown'}
  health checks: {said: 'health[- ]?checks?', traces: 'health'}
  incremental runs: {said: 'incremental(?:ly)?', traces: 'increment mtime modified changed since diff delta'}
everyday_words: >-  # that praise or frame a feature, and that its code need not hold
  about access across add advanced after all allow also amazing another anywhere application automatic automatically
  available based basic beautiful before best better between blazing both browse browser build built change choose
  clean clear code command compatible complete comprehensive configurable configuration control create custom
  customizable data dependency dependencies design designed desktop detailed developer device different display
  documentation does each easily easy edit efficient elegant enable every everything experience extensible fast
  feature flexible focus free friendly from full fully functionality generate great handle handling have help high
  include including information install instant integration interactive interface into intuitive just keep large
  layout library lightweight like line little look made maintain make manage management many minimal mobile modern
  modular more most much multiple need nice only open optimized option other over performance platform plain powerful
  production project provide pure python quick quickly ready real reliable remove responsive rich robust runs safe
  same scalable seamless secure security self setup several show simple single small smart smooth some source standard
  store such support system that their them then there these they this through time tiny tool track type under update
  used user using various very view well what when where which while with within without work written your zero
generated_readmes:  # words with which a project generator's README begins
  - bootstrapped with Create React App
  - Getting Started with Create React App
  - bootstrapped with create-next-app
  - bootstrapped with create-t3-app
  - created with create-expo-app
  - bootstrapped using @react-native-community/cli
  - generated with Angular CLI
  - generated using Angular CLI
  - This template provides a minimal setup to get
  - This template should help get you started
  - framework TypeScript starter repository
  - A progressive Node.js framework for building efficient
  - bootstrapped with Fastify-CLI
  - Welcome to your Lovable project
  - Welcome to your GPT Engineer project
  - Automatically synced with your v0
  - Run and deploy your AI Studio app
  - created automatically by Base44
  - Edit in StackBlitz
  - Everything you need to build a Svelte project
  - Nuxt Minimal Starter
  - Nuxt 3 Minimal Starter
  - Welcome to Remix!
  - Welcome to React Router!
  - Astro Starter Kit
  - Laravel is a web application framework with expressive
  - This README would normally document whatever steps
  - A new Flutter project.
  - To make it easy for you to get started with GitLab
