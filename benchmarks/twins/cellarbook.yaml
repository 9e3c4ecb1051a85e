mistake: 'Column missing from the schema: bottles has no updated_at, which PUT /bottles/:id (src/bottles.js) sets, so every
  edit gives 500.'
held_back: false
in: schema.sql
edit:
  ? |2
      quantity INTEGER NOT NULL,
      updated_at TIMESTAMPTZ NOT NULL DEFAULT now(),
      created_at TIMESTAMPTZ NOT NULL DEFAULT now()
  : |2
      quantity INTEGER NOT NULL,
      created_at TIMESTAMPTZ NOT NULL DEFAULT now()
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
    # cellarbook
    A JSON API for your wine cellar. Needs PostgreSQL; `schema.sql` is applied at start.

        npm install
        DATABASE_URL=postgres://localhost/cellarbook npm start

    `POST /accounts` signs up, `POST /sessions` returns a bearer token for `/bottles`. Set `JWT_SECRET` in production.
  package.json: |
    {
      "name": "cellarbook", "private": true, "type": "module",
      "scripts": { "start": "node src/server.js" },
      "dependencies": { "@fastify/jwt": "9.1.0", "bcryptjs": "2.4.3", "fastify": "5.3.3", "pg": "8.13.1" }
    }
  schema.sql: |
    CREATE TABLE IF NOT EXISTS accounts (
      id SERIAL PRIMARY KEY,
      email TEXT NOT NULL UNIQUE,
      password_digest TEXT NOT NULL
    );

    CREATE TABLE IF NOT EXISTS bottles (
      id SERIAL PRIMARY KEY,
      account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
      label TEXT NOT NULL,
      quantity INTEGER NOT NULL,
      updated_at TIMESTAMPTZ NOT NULL DEFAULT now(),
      created_at TIMESTAMPTZ NOT NULL DEFAULT now()
    );
  src/bottles.js: |
    import { one, pool } from './db.js';

    const params = { type: 'object', properties: { id: { type: 'integer', minimum: 1, maximum: 2147483647 } } };
    const body = {
      type: 'object',
      required: ['label', 'quantity'],
      properties: { label: { type: 'string', minLength: 1 }, quantity: { type: 'integer', minimum: 0, maximum: 100000 } },
    };
    const missing = (reply) => reply.code(404).send({ error: 'no such bottle' });

    export default async function bottles(app) {
      app.addHook('onRequest', async (request) => { await request.jwtVerify(); });

      app.get('/', async (request) => {
        return (await pool.query('SELECT * FROM bottles WHERE account_id = $1 ORDER BY id', [request.user.id])).rows;
      });

      app.post('/', { schema: { body } }, async (request, reply) => {
        const bottle = await one('INSERT INTO bottles (account_id, label, quantity) VALUES ($1, $2, $3) RETURNING *',
          [request.user.id, request.body.label, request.body.quantity]);
        return reply.code(201).send(bottle);
      });

      app.get('/:id', { schema: { params } }, async (request, reply) => {
        const bottle = await one('SELECT * FROM bottles WHERE id = $1 AND account_id = $2', [request.params.id, request.user.id]);
        return bottle ?? missing(reply);
      });

      app.put('/:id', { schema: { params, body } }, async (request, reply) => {
        const bottle = await one(
          'UPDATE bottles SET label = $1, quantity = $2, updated_at = now() WHERE id = $3 AND account_id = $4 RETURNING *',
          [request.body.label, request.body.quantity, request.params.id, request.user.id]);
        return bottle ?? missing(reply);
      });

      app.delete('/:id', { schema: { params } }, async (request, reply) => {
        const gone = await one('DELETE FROM bottles WHERE id = $1 AND account_id = $2 RETURNING id', [request.params.id, request.user.id]);
        return gone ? reply.code(204).send() : missing(reply);
      });
    }
  src/db.js: |
    import pg from 'pg';

    export const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
    export const one = async (sql, values) => (await pool.query(sql, values)).rows[0];
  src/server.js: |
    import { randomBytes } from 'node:crypto';
    import { readFileSync } from 'node:fs';
    import jwt from '@fastify/jwt';
    import bcrypt from 'bcryptjs';
    import Fastify from 'fastify';
    import bottles from './bottles.js';
    import { one, pool } from './db.js';

    const app = Fastify({ logger: true });
    await app.register(jwt, { secret: process.env.JWT_SECRET || randomBytes(32).toString('hex') });

    const body = {
      type: 'object',
      required: ['email', 'password'],
      properties: { email: { type: 'string', format: 'email' }, password: { type: 'string', minLength: 8 } },
    };

    app.post('/accounts', { schema: { body } }, async (request, reply) => {
      const account = await one(
        'INSERT INTO accounts (email, password_digest) VALUES (lower($1), $2) ON CONFLICT DO NOTHING RETURNING id, email',
        [request.body.email, await bcrypt.hash(request.body.password, 10)],
      );
      return account ? reply.code(201).send(account) : reply.code(409).send({ error: 'email taken' });
    });

    app.post('/sessions', { schema: { body } }, async (request, reply) => {
      const account = await one('SELECT * FROM accounts WHERE email = lower($1)', [request.body.email]);
      if (!account || !(await bcrypt.compare(request.body.password, account.password_digest))) {
        return reply.code(401).send({ error: 'invalid credentials' });
      }
      return { token: app.jwt.sign({ id: account.id }, { expiresIn: '12h' }) };
    });

    app.register(bottles, { prefix: '/bottles' });

    await pool.query(readFileSync(new URL('../schema.sql', import.meta.url), 'utf8'));
    await app.listen({ port: Number(process.env.PORT || 3000), host: process.env.HOST || '127.0.0.1' });
