severity: low
is_finding: false
message: 'There are two mechanisms for {subject}: {detail}.'
reason: Each behaves differently, and both must be kept up.
fix: Settle on one, and move the rest to it.
in_a_plan: hinders-change
names:
  HTTP requests: requests httpx aiohttp axios node-fetch got superagent fetch
  serving the web: flask fastapi django bottle tornado express fastify koa
  database access: sqlite3 better-sqlite3 sqlalchemy peewee sequelize knex typeorm @prisma/client mongoose
  storage: files sqlite3 better-sqlite3 psycopg2 pg
  the command line: argparse click optparse docopt commander yargs minimist
  dates: moment dayjs date-fns luxon arrow pendulum
  state in the browser: redux mobx zustand recoil
  logging: winston pino bunyan
  background jobs: celery rq huey apscheduler
fires:
  - says: '`httpx` in `feed.py`'
    files:
      main.py: |
        import requests, feed
        if __name__ == "__main__":
            main()
      feed.py: import httpx
silent:
  - edit: {httpx: requests}
