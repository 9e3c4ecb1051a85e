# What a plan that a model proposes may do. It may run the project's own code and tools, and bring none of its own.

settings_files: ".env .env.* *.env .flaskenv *.json *.yaml *.yml *.toml *.ini *.cfg *.conf *.properties"
runs_code: "package.json deno.json nodemon.json project.json pyproject.toml setup.cfg bunfig.toml .yarnrc.yml tsconfig*.json"
variables_that_run_code: >-
  PATH ENV BASH_* SHELL* LD_* PYTHONSTARTUP PYTHONHOME PYTHONINSPECT PYTHONBREAKPOINT PYTHONWARNINGS NPM_* YARN_* PNPM_* BUN_*
  NODE_OPTIONS *JAVA*_OPTIONS MAVEN_OPTS GRADLE_OPTS GOFLAGS CC CXX RUSTC* CARGO_* MAKE* GUNICORN_CMD_ARGS GIT_*
harmless_node_options: "--openssl-legacy-provider --max-old-space-size=* --experimental-* --no-warnings --dns-result-order=*"
inline_code: "-c -e -p -E --eval* --print* --command* --execute* --call* --exec* --*script-shell* --node-options* *data:* shell eval exec"

# Each is followed by the project's file, module, script or dependency.
launchers:
  [python -m, python3 -m, python, python3, node, tsx, ts-node, npx, bunx, bun run, bun, deno run, deno task, sh, bash,
   npm run, yarn run, yarn, pnpm run, pnpm exec, pnpm, uv run, poetry run, pipenv run, java -jar, make]
# Each is followed by the project's own module.
app_servers: uvicorn gunicorn hypercorn daphne waitress-serve
# These serve the project that they are run in.
servers: [npm start, flask, fastapi, streamlit run, go run, cargo run, mvn, ./mvnw, gradle, ./gradlew]
# And these only prepare it.
tools:
  [npm install, npm ci, npm rebuild, yarn install, yarn add, pnpm install, pnpm add, pnpm rebuild, bun install, pip install,
   pip uninstall, uv pip, uv sync, uv venv, poetry install, pipenv install, alembic, go build, go mod, cargo build, mkdir, touch,
   createdb, psql]
build_folders: dist build out target bin lib .output .next
