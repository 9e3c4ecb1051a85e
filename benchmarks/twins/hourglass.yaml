mistake: '500 on valid input: POST /projects/:id/entries binds a boolean, which better-sqlite3 refuses.'
held_back: false
in: src/index.js
edit:
  ? |2
      const { minutes, note, billable } = await read(c, Entry)
      const row = get('insert into entry (project_id, minutes, note, billable) values (?, ?, ?, ?) returning *', id, minutes, note, Number(billable))
      return c.json({ ...row, billable }, 201)
  : |2
      const { minutes, note, billable } = await read(c, Entry)
      const row = get('insert into entry (project_id, minutes, note, billable) values (?, ?, ?, ?) returning *', id, minutes, note, billable)
      return c.json({ ...row, billable }, 201)
files:
  .gitignore: |
    node_modules/
    __pycache__/
    .venv/
    instance/
    dist/
    .next/
    .env
    *.db
    *.sqlite
    *.sqlite3
  README.md: |
    # hourglass
    Time tracking API for freelancers. Node 20.

        npm install && npm start

    `POST /users` to register, `POST /tokens` to log in, then `/projects` and `/projects/:id/entries` with the bearer token.
  package.json: |
    {
      "name": "hourglass", "private": true, "type": "module",
      "scripts": { "start": "node src/index.js" },
      "dependencies": { "@hono/node-server": "1.13.7", "bcryptjs": "2.4.3", "better-sqlite3": "12.2.0", "hono": "4.6.14", "zod": "3.24.1" }
    }
  src/index.js: |
    import { randomUUID } from 'node:crypto'
    import { serve } from '@hono/node-server'
    import bcrypt from 'bcryptjs'
    import { Hono } from 'hono'
    import { HTTPException } from 'hono/http-exception'
    import { z } from 'zod'
    import { all, get, run } from './store.js'

    const Login = z.object({ email: z.string().email().toLowerCase(), password: z.string().min(8) })
    const Project = z.object({ name: z.string().min(1) })
    const Entry = z.object({ minutes: z.number().int().min(1).max(1440), note: z.string().default(''), billable: z.boolean().default(true) })

    const read = async (c, shape) => shape.parse(await c.req.json().catch(() => null))
    const app = new Hono()

    function project(c) {
      const row = get('select id, name from project where id = ? and user_id = ?', c.req.param('id'), c.get('userId'))
      if (!row) throw new HTTPException(404, { message: 'project not found' })
      return row
    }

    app.onError((err, c) => {
      if (err instanceof z.ZodError) return c.json({ error: 'invalid input', issues: err.issues }, 400)
      if (err instanceof HTTPException) return c.json({ error: err.message }, err.status)
      console.error(err)
      return c.json({ error: 'internal error' }, 500)
    })

    app.post('/users', async (c) => {
      const { email, password } = await read(c, Login)
      const user = get('insert or ignore into user (email, secret) values (?, ?) returning id, email', email, await bcrypt.hash(password, 10))
      return user ? c.json(user, 201) : c.json({ error: 'email taken' }, 409)
    })

    app.post('/tokens', async (c) => {
      const { email, password } = await read(c, Login)
      const user = get('select * from user where email = ?', email)
      if (!user || !(await bcrypt.compare(password, user.secret))) return c.json({ error: 'bad credentials' }, 401)
      const token = randomUUID()
      run('insert into token values (?, ?, ?)', token, user.id, Date.now() + 86400000)
      return c.json({ token })
    })

    app.use('/projects/*', async (c, next) => {
      const value = (c.req.header('authorization') ?? '').replace('Bearer ', '')
      const token = get('select user_id from token where value = ? and expires > ?', value, Date.now())
      if (!token) return c.json({ error: 'unauthorized' }, 401)
      c.set('userId', token.user_id)
      await next()
    })

    app.get('/projects', (c) => c.json(all('select id, name from project where user_id = ?', c.get('userId'))))

    app.post('/projects', async (c) => {
      const { name } = await read(c, Project)
      return c.json(get('insert into project (user_id, name) values (?, ?) returning id, name', c.get('userId'), name), 201)
    })

    app.get('/projects/:id', (c) => c.json(project(c)))

    app.delete('/projects/:id', (c) => {
      run('delete from project where id = ?', project(c).id)
      return c.body(null, 204)
    })

    app.get('/projects/:id/entries', (c) => {
      const rows = all('select * from entry where project_id = ?', project(c).id)
      return c.json(rows.map((row) => ({ ...row, billable: Boolean(row.billable) })))
    })

    app.post('/projects/:id/entries', async (c) => {
      const { id } = project(c)
      const { minutes, note, billable } = await read(c, Entry)
      const row = get('insert into entry (project_id, minutes, note, billable) values (?, ?, ?, ?) returning *', id, minutes, note, Number(billable))
      return c.json({ ...row, billable }, 201)
    })

    serve({ fetch: app.fetch, port: Number(process.env.PORT ?? 3000) })
  src/store.js: |
    import Database from 'better-sqlite3'

    const db = new Database(process.env.DB_FILE ?? 'hourglass.db')
    db.exec(`
      create table if not exists user (id integer primary key, email text unique not null, secret text not null);
      create table if not exists token (value text primary key, user_id integer not null references user, expires integer not null);
      create table if not exists project (id integer primary key, user_id integer not null references user, name text not null);
      create table if not exists entry (
        id integer primary key,
        project_id integer not null references project on delete cascade,
        minutes integer not null,
        note text not null,
        billable integer not null
      );
    `)

    export const get = (sql, ...args) => db.prepare(sql).get(...args)
    export const all = (sql, ...args) => db.prepare(sql).all(...args)
    export const run = (sql, ...args) => db.prepare(sql).run(...args)
