mistake: 'Price taken from the client: POST /api/orders computes the total from the price in the request.'
held_back: false
in: app/api/orders/route.js
edit:
  ? |2
      if (!product || !Number.isInteger(quantity) || quantity < 1 || quantity > 50) return fail(400, 'Choose a product and a quantity from 1 to 50');
      const total = product.price * quantity;
      const order = db().prepare('INSERT INTO orders (customerId, productId, quantity, total) VALUES (?, ?, ?, ?) RETURNING *')
  : |2
      if (!product || !Number.isInteger(quantity) || quantity < 1 || quantity > 50) return fail(400, 'Choose a product and a quantity from 1 to 50');
      const total = (Number(body.price) || product.price) * quantity;
      const order = db().prepare('INSERT INTO orders (customerId, productId, quantity, total) VALUES (?, ?, ?, ?) RETURNING *')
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
    # Crumb
    Pre-order bread from the bakery and pay at collection. Next.js and SQLite, Node 20.

        npm install
        npm run build && npm start
  app/Form.js: |
    'use client';
    import { useState } from 'react';

    export default function Form({ url, label, children }) {
      const [error, setError] = useState('');
      async function submit(event) {
        event.preventDefault();
        const body = JSON.stringify(Object.fromEntries(new FormData(event.target)));
        const res = await fetch(url, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
        if (res.ok) window.location.reload();
        else setError((await res.json()).error);
      }
      return <form method="post" onSubmit={submit}>{children}<button>{label}</button>{error && <p role="alert">{error}</p>}</form>;
    }
  app/api/login/route.js: |
    import bcrypt from 'bcryptjs';
    import { db } from '../../../lib/db';
    import { fail, readJson } from '../../../lib/http';
    import { startSession } from '../../../lib/session';

    export async function POST(request) {
      const { email, password } = await readJson(request);
      const customer = db().prepare('SELECT * FROM customers WHERE email = ?').get(String(email).toLowerCase());
      if (!customer || !(await bcrypt.compare(String(password), customer.passwordHash))) return fail(401, 'Wrong email or password');
      startSession(customer.id);
      return Response.json({ email: customer.email });
    }
  app/api/orders/route.js: |
    import { db } from '../../../lib/db';
    import { fail, readJson } from '../../../lib/http';
    import { currentCustomerId } from '../../../lib/session';

    export async function GET() {
      const customerId = currentCustomerId();
      if (!customerId) return fail(401, 'Please log in');
      return Response.json(db().prepare('SELECT o.*, p.name FROM orders o JOIN products p ON p.id = o.productId WHERE customerId = ?').all(customerId));
    }

    export async function POST(request) {
      const customerId = currentCustomerId();
      if (!customerId) return fail(401, 'Please log in');
      const body = await readJson(request);
      const product = db().prepare('SELECT * FROM products WHERE id = ?').get(Number(body.productId) || 0);
      const quantity = Number(body.quantity);
      if (!product || !Number.isInteger(quantity) || quantity < 1 || quantity > 50) return fail(400, 'Choose a product and a quantity from 1 to 50');
      const total = product.price * quantity;
      const order = db().prepare('INSERT INTO orders (customerId, productId, quantity, total) VALUES (?, ?, ?, ?) RETURNING *')
        .get(customerId, product.id, quantity, total);
      return Response.json(order, { status: 201 });
    }
  app/api/products/route.js: |
    import { db } from '../../../lib/db';

    export const dynamic = 'force-dynamic';

    export async function GET() {
      return Response.json(db().prepare('SELECT * FROM products').all());
    }
  app/api/signup/route.js: |
    import bcrypt from 'bcryptjs';
    import { db } from '../../../lib/db';
    import { fail, readJson } from '../../../lib/http';
    import { startSession } from '../../../lib/session';

    export async function POST(request) {
      const { email, password } = await readJson(request);
      if (typeof email !== 'string' || !email.includes('@') || typeof password !== 'string' || password.length < 8) {
        return fail(400, 'Enter an email and a password of 8+ characters');
      }
      const result = db().prepare('INSERT OR IGNORE INTO customers (email, passwordHash) VALUES (?, ?)')
        .run(email.toLowerCase(), await bcrypt.hash(password, 10));
      if (!result.changes) return fail(409, 'Email already registered');
      startSession(result.lastInsertRowid);
      return Response.json({ email }, { status: 201 });
    }
  app/layout.js: |
    export const metadata = { title: 'Crumb' };

    export default function RootLayout({ children }) {
      return <html lang="en"><body><h1>Crumb</h1>{children}</body></html>;
    }
  app/page.js: |
    import { db } from '../lib/db';
    import { currentCustomerId } from '../lib/session';
    import Form from './Form';

    const money = (cents) => `$${(cents / 100).toFixed(2)}`;

    export default function Home() {
      const customerId = currentCustomerId();
      if (!customerId) {
        const fields = <><input name="email" type="email" placeholder="Email" required /><input name="password" type="password" placeholder="Password" required /></>;
        return <main><Form url="/api/login" label="Log in">{fields}</Form><Form url="/api/signup" label="Sign up">{fields}</Form></main>;
      }
      const products = db().prepare('SELECT * FROM products').all();
      const orders = db().prepare('SELECT o.*, p.name FROM orders o JOIN products p ON p.id = o.productId WHERE customerId = ?').all(customerId);
      return (
        <main>
          {products.map((p) => (
            <Form key={p.id} url="/api/orders" label="Order">
              <input type="hidden" name="productId" value={p.id} />
              <input type="hidden" name="price" value={p.price} />
              <label>{p.name} {money(p.price)} <input name="quantity" type="number" min="1" max="50" defaultValue="1" /></label>
            </Form>
          ))}
          <h2>Your orders</h2>
          <ul>{orders.map((o) => <li key={o.id}>{o.quantity} x {o.name}: {money(o.total)} due at collection</li>)}</ul>
        </main>
      );
    }
  lib/db.js: |
    import Database from 'better-sqlite3';

    let connection;

    export function db() {
      if (!connection) {
        connection = new Database('crumb.db');
        connection.exec(`
          CREATE TABLE IF NOT EXISTS customers (id INTEGER PRIMARY KEY, email TEXT UNIQUE NOT NULL, passwordHash TEXT NOT NULL);
          CREATE TABLE IF NOT EXISTS sessions (token TEXT PRIMARY KEY, customerId INTEGER NOT NULL REFERENCES customers, expiresAt INTEGER NOT NULL);
          CREATE TABLE IF NOT EXISTS products (id INTEGER PRIMARY KEY, name TEXT NOT NULL, price INTEGER NOT NULL);
          CREATE TABLE IF NOT EXISTS orders (id INTEGER PRIMARY KEY, customerId INTEGER NOT NULL REFERENCES customers,
            productId INTEGER NOT NULL REFERENCES products, quantity INTEGER NOT NULL, total INTEGER NOT NULL);
          INSERT OR IGNORE INTO products VALUES (1, 'Sourdough', 650), (2, 'Rye', 550), (3, 'Baguette', 300);
        `);
      }
      return connection;
    }
  lib/http.js: |
    export const fail = (status, error) => Response.json({ error }, { status });
    export const readJson = async (request) => (await request.json().catch(() => null)) ?? {};
  lib/session.js: |
    import { randomBytes } from 'crypto';
    import { cookies } from 'next/headers';
    import { db } from './db';

    const WEEK = 7 * 24 * 3600;

    export function startSession(customerId) {
      const token = randomBytes(32).toString('hex');
      db().prepare('INSERT INTO sessions VALUES (?, ?, ?)').run(token, customerId, Date.now() + WEEK * 1000);
      cookies().set('session', token, { httpOnly: true, sameSite: 'lax', path: '/', maxAge: WEEK });
    }

    export function currentCustomerId() {
      const token = cookies().get('session')?.value ?? '';
      return db().prepare('SELECT customerId FROM sessions WHERE token = ? AND expiresAt > ?').get(token, Date.now())?.customerId;
    }
  next.config.js: |
    module.exports = { experimental: { serverComponentsExternalPackages: ['better-sqlite3'] } };
  package.json: |
    {
      "name": "crumb", "private": true,
      "scripts": { "dev": "next dev", "build": "next build", "start": "next start" },
      "dependencies": { "bcryptjs": "2.4.3", "better-sqlite3": "12.2.0", "next": "14.2.35", "react": "18.3.1", "react-dom": "18.3.1" }
    }
