mistake: 'Success message with no request behind it: Save shows ''Changes saved'' but sends nothing; the edit is gone on reload.'
held_back: true
in: src/App.vue
edit:
  ? |
    const save = action(async (idea) => {
      await send('PUT', `/api/ideas/${idea.id}`, idea)
      notice.value = `Changes saved for ${idea.person}`
  : |
    const save = action(async (idea) => {
      idea.gift = idea.gift.trim()
      notice.value = `Changes saved for ${idea.person}`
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
    # Giftlist
    Private gift ideas for friends and family. Vue front end, Express and SQLite API. Node 20.

        npm install
        npm run build && npm start

    Open http://localhost:3000. For development run `npm start` and `npm run dev` side by side.
  index.html: |
    <!doctype html>
    <html lang="en"><head><meta charset="utf-8"><title>Giftlist</title></head>
    <body><div id="app"></div><script type="module" src="/src/main.js"></script></body></html>
  package.json: |
    {
      "name": "giftlist", "private": true, "type": "module",
      "scripts": { "dev": "vite", "build": "vite build", "start": "node server/index.js" },
      "dependencies": { "bcryptjs": "2.4.3", "better-sqlite3": "12.2.0", "cookie-session": "2.1.0", "express": "4.21.2", "vue": "3.5.13" },
      "devDependencies": { "@vitejs/plugin-vue": "5.2.1", "vite": "5.4.19" }
    }
  server/index.js: |
    import { randomBytes } from 'node:crypto'
    import bcrypt from 'bcryptjs'
    import Database from 'better-sqlite3'
    import cookieSession from 'cookie-session'
    import express from 'express'

    const db = new Database('giftlist.db')
    db.exec(`
      CREATE TABLE IF NOT EXISTS members (id INTEGER PRIMARY KEY, email TEXT UNIQUE NOT NULL, passHash TEXT NOT NULL);
      CREATE TABLE IF NOT EXISTS ideas (id INTEGER PRIMARY KEY, memberId INTEGER NOT NULL REFERENCES members, person TEXT NOT NULL, gift TEXT NOT NULL);
    `)

    const app = express()
    app.use(express.json(), express.static('dist'))
    app.use(cookieSession({ secret: process.env.SESSION_SECRET || randomBytes(32).toString('hex'), sameSite: 'lax' }))

    const needs = (...names) => (req, res, next) =>
      names.every((n) => typeof req.body[n] === 'string' && req.body[n].trim()) ? next() : res.status(400).json({ error: `${names.join(' and ')} are required` })
    const outcome = (res, result) => (result.changes ? res.json({ ok: true }) : res.status(404).json({ error: 'Not found' }))

    app.post('/api/register', needs('email', 'password'), (req, res) => {
      if (req.body.password.length < 8) return res.status(400).json({ error: 'Use at least 8 characters' })
      const member = db.prepare('INSERT OR IGNORE INTO members (email, passHash) VALUES (?, ?) RETURNING id').get(req.body.email, bcrypt.hashSync(req.body.password, 10))
      if (!member) return res.status(409).json({ error: 'Email already registered' })
      req.session.memberId = member.id
      res.status(201).json({ ok: true })
    })

    app.post('/api/login', needs('email', 'password'), (req, res) => {
      const member = db.prepare('SELECT * FROM members WHERE email = ?').get(req.body.email)
      if (!member || !bcrypt.compareSync(req.body.password, member.passHash)) return res.status(401).json({ error: 'Wrong email or password' })
      req.session.memberId = member.id
      res.json({ ok: true })
    })

    app.post('/api/logout', (req, res) => { req.session = null; res.json({ ok: true }) })
    app.get('/api/session', (req, res) => res.json({ signedIn: Boolean(req.session.memberId) }))
    app.use('/api/ideas', (req, res, next) => (req.session.memberId ? next() : res.status(401).json({ error: 'Please log in' })))

    app.get('/api/ideas', (req, res) => res.json(db.prepare('SELECT id, person, gift FROM ideas WHERE memberId = ?').all(req.session.memberId)))

    app.post('/api/ideas', needs('person', 'gift'), (req, res) => {
      res.status(201).json(db.prepare('INSERT INTO ideas (memberId, person, gift) VALUES (?, ?, ?) RETURNING id, person, gift').get(req.session.memberId, req.body.person, req.body.gift))
    })

    app.put('/api/ideas/:id', needs('person', 'gift'), (req, res) => {
      outcome(res, db.prepare('UPDATE ideas SET person = ?, gift = ? WHERE id = ? AND memberId = ?').run(req.body.person, req.body.gift, req.params.id, req.session.memberId))
    })

    app.delete('/api/ideas/:id', (req, res) => {
      outcome(res, db.prepare('DELETE FROM ideas WHERE id = ? AND memberId = ?').run(req.params.id, req.session.memberId))
    })

    app.listen(process.env.PORT || 3000)
  src/App.vue: |
    <script setup>
    import { onMounted, reactive, ref } from 'vue'

    const signedIn = ref(false)
    const ideas = ref([])
    const notice = ref('')
    const account = reactive({ email: '', password: '' })
    const draft = reactive({ person: '', gift: '' })

    async function send(method, url, body) {
      const res = await fetch(url, { method, headers: { 'Content-Type': 'application/json' }, body: body && JSON.stringify(body) })
      const data = await res.json()
      if (!res.ok) throw new Error(data.error)
      return data
    }

    const action = (fn) => async (...args) => {
      notice.value = ''
      try { await fn(...args) } catch (err) { notice.value = err.message }
    }

    async function load() {
      signedIn.value = (await send('GET', '/api/session')).signedIn
      ideas.value = signedIn.value ? await send('GET', '/api/ideas') : []
    }

    const logIn = action(async () => { await send('POST', '/api/login', account); await load() })
    const register = action(async () => { await send('POST', '/api/register', account); await load() })
    const logOut = action(async () => { await send('POST', '/api/logout'); account.password = ''; await load() })
    const remove = action(async (idea) => { await send('DELETE', `/api/ideas/${idea.id}`); await load() })

    const add = action(async () => {
      ideas.value.push(await send('POST', '/api/ideas', draft))
      draft.person = draft.gift = ''
    })

    const save = action(async (idea) => {
      await send('PUT', `/api/ideas/${idea.id}`, idea)
      notice.value = `Changes saved for ${idea.person}`
    })

    onMounted(action(load))
    </script>

    <template>
      <h1>Giftlist</h1>
      <p v-if="notice" role="status">{{ notice }}</p>
      <form v-if="!signedIn" @submit.prevent="logIn">
        <input v-model="account.email" type="email" placeholder="Email" required>
        <input v-model="account.password" type="password" placeholder="Password" required>
        <button>Log in</button>
        <button type="button" @click="register">Create account</button>
      </form>
      <main v-else>
        <form @submit.prevent="add">
          <input v-model="draft.person" placeholder="Who is it for?" required>
          <input v-model="draft.gift" placeholder="Gift idea" required>
          <button>Add</button>
        </form>
        <form v-for="idea in ideas" :key="idea.id" @submit.prevent="save(idea)">
          <strong>{{ idea.person }}</strong>
          <input v-model="idea.gift" aria-label="Gift" required>
          <button>Save</button>
          <button type="button" @click="remove(idea)">Delete</button>
        </form>
        <button @click="logOut">Log out</button>
      </main>
    </template>
  src/main.js: |
    import { createApp } from 'vue'
    import App from './App.vue'

    createApp(App).mount('#app')
  vite.config.js: |
    import vue from '@vitejs/plugin-vue'

    export default { plugins: [vue()], server: { proxy: { '/api': 'http://127.0.0.1:3000' } } }
