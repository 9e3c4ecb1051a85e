# Commands that a README gives, and what each needs of the project. inspector/check_readme/commands.py explains the fields.
---
topic: install
commands:
  - pip install -r {*}
  - pip install -U|--upgrade -r {*}
  - uv pip install -r {*}
  - conda env create -f|--file {*}
---
topic: install
commands: ["cp|mv|copy {*example*|*sample*|*template*|*.dist} *"]
takes_more: false
---
topic: install
commands: ["pip install .|.[*", "pip install -e .|.[*", "uv pip install .|.[*", "uv pip install -e .|.[*"]
takes_more: false
reads: pyproject.toml setup.py
--- {topic: install, commands: [poetry|pdm install, uv sync], reads: pyproject.toml}
--- {topic: install, commands: [npm install|i|ci, yarn, yarn install, pnpm install|i], takes_more: false, reads: package.json}
--- {topic: install, commands: [bundle install], reads: Gemfile}
--- {topic: install, commands: [composer install], reads: composer.json}
---
names: script
commands:
  - npm run|run-script {*}
  - npm {test|start}
  - yarn|pnpm {test|start|dev|build|lint|*:*}
  - yarn|pnpm run {test|start|dev|build|lint|*:*}
--- {names: target, commands: ["make {*}"], takes_more: false}
---
commands:
  - python|node|nodemon|ts-node|ruby|php {*.py|*.js|*.cjs|*.mjs|*.ts|*.rb|*.php}
  - streamlit|go run {*.py|*.go}
  - sh|bash {*.sh|*gradlew|*mvnw}
  - "{./*.sh|./*.py|./*gradlew|./*mvnw}"
  - docker compose -f {*}
  - docker-compose -f {*}
---
commands: [docker compose up|build, docker-compose up|build]
reads: docker-compose.yml docker-compose.yaml compose.yml compose.yaml
--- {commands: [docker build ., docker build -t * ., docker build . -t *], takes_more: false, reads: Dockerfile}
--- {commands: [cargo build|test|run], reads: Cargo.toml}
--- {commands: [mvn clean|install|package|test|verify], reads: pom.xml}
