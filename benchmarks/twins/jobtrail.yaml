mistake: 'Front end calls a route that does not exist: Remove sends DELETE /api/job/:id, the server has /api/jobs/:id, so
  nothing can be removed.'
held_back: false
in: client/src/App.jsx
edit:
  ? |2
      async function removeJob(id) {
        if (await api('DELETE', `/api/jobs/${id}`)) setJobs((rows) => rows.filter((j) => j._id !== id));
      }
  : |2
      async function removeJob(id) {
        if (await api('DELETE', `/api/job/${id}`)) setJobs((rows) => rows.filter((j) => j._id !== id));
      }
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
    # JobTrail
    Track your job applications. Needs MongoDB (`MONGO_URI`); set `JWT_SECRET` in production.

        cd server && npm install && npm start      # port 5000
        cd client && npm install && npm run dev    # port 5173
  client/index.html: |
    <!doctype html>
    <html lang="en"><head><meta charset="utf-8"><title>JobTrail</title></head>
    <body><div id="root"></div><script type="module" src="/src/main.jsx"></script></body></html>
  client/package.json: |
    {
      "name": "jobtrail-client", "private": true, "type": "module",
      "scripts": { "dev": "vite", "build": "vite build", "preview": "vite preview" },
      "dependencies": { "react": "18.3.1", "react-dom": "18.3.1" },
      "devDependencies": { "@vitejs/plugin-react": "4.3.4", "vite": "5.4.19" }
    }
  client/src/App.jsx: |
    import { useEffect, useState } from 'react';

    export default function App() {
      const [token, setToken] = useState(localStorage.getItem('token'));
      const [jobs, setJobs] = useState([]);
      const [error, setError] = useState('');

      function logOut() { localStorage.removeItem('token'); setToken(null); setJobs([]); }

      async function api(method, url, body) {
        try {
          const res = await fetch(url, { method, body: body && JSON.stringify(body),
            headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` } });
          const data = await res.json().catch(() => ({}));
          if (res.status === 401) logOut();
          if (!res.ok) throw new Error(data.message || 'Request failed');
          setError('');
          return data;
        } catch (err) { setError(err.message); return null; }
      }

      useEffect(() => { if (token) api('GET', '/api/jobs').then((rows) => rows && setJobs(rows)); }, [token]);

      async function authenticate(e) {
        e.preventDefault();
        const url = e.nativeEvent.submitter?.value === 'register' ? '/api/auth/register' : '/api/auth/login';
        const data = await api('POST', url, Object.fromEntries(new FormData(e.target)));
        if (data) { localStorage.setItem('token', data.token); setToken(data.token); }
      }

      async function addJob(e) {
        e.preventDefault();
        const form = e.target;
        const job = await api('POST', '/api/jobs', Object.fromEntries(new FormData(form)));
        if (job) { setJobs((rows) => [job, ...rows]); form.reset(); }
      }

      async function removeJob(id) {
        if (await api('DELETE', `/api/jobs/${id}`)) setJobs((rows) => rows.filter((j) => j._id !== id));
      }

      return (
        <main>
          <h1>JobTrail</h1>
          {error && <p role="alert">{error}</p>}
          {token ? (
            <>
              <form onSubmit={addJob}>
                <input name="company" placeholder="Company" required />
                <input name="position" placeholder="Position" required />
                <button>Add application</button>
              </form>
              <ul>{jobs.map((j) => <li key={j._id}>{j.position} at {j.company} <button onClick={() => removeJob(j._id)}>Remove</button></li>)}</ul>
              <button onClick={logOut}>Log out</button>
            </>
          ) : (
            <form onSubmit={authenticate}>
              <input name="email" type="email" placeholder="Email" required />
              <input name="password" type="password" placeholder="Password" required />
              <button value="login">Log in</button>
              <button value="register">Sign up</button>
            </form>
          )}
        </main>
      );
    }
  client/src/main.jsx: |
    import { createRoot } from 'react-dom/client';
    import App from './App.jsx';

    createRoot(document.getElementById('root')).render(<App />);
  client/vite.config.js: |
    import react from '@vitejs/plugin-react';

    export default { plugins: [react()], server: { proxy: { '/api': 'http://127.0.0.1:5000' } } };
  server/index.js: |
    import crypto from 'node:crypto';
    import bcrypt from 'bcryptjs';
    import express from 'express';
    import jwt from 'jsonwebtoken';
    import mongoose from 'mongoose';
    import { Job, User } from './models.js';

    const secret = process.env.JWT_SECRET || crypto.randomBytes(32).toString('hex');
    const session = (user) => ({ token: jwt.sign({ sub: user.id }, secret, { expiresIn: '1d' }) });
    const app = express();
    app.use(express.json());

    function protect(req, res, next) {
      try {
        req.userId = jwt.verify((req.headers.authorization || '').replace('Bearer ', ''), secret).sub;
      } catch {
        return res.status(401).json({ message: 'Please log in' });
      }
      next();
    }

    app.post('/api/auth/register', async (req, res) => {
      const { email, password } = req.body ?? {};
      if (typeof email !== 'string' || typeof password !== 'string' || password.length < 8) {
        return res.status(400).json({ message: 'Email and a password of 8+ characters are required' });
      }
      res.status(201).json(session(await User.create({ email, passwordHash: await bcrypt.hash(password, 10) })));
    });

    app.post('/api/auth/login', async (req, res) => {
      const { email, password } = req.body ?? {};
      const user = typeof email === 'string' && await User.findOne({ email: email.toLowerCase() });
      if (!user || typeof password !== 'string' || !(await bcrypt.compare(password, user.passwordHash))) {
        return res.status(401).json({ message: 'Wrong email or password' });
      }
      res.json(session(user));
    });

    app.get('/api/jobs', protect, async (req, res) => {
      res.json(await Job.find({ owner: req.userId }).sort('-createdAt'));
    });

    app.post('/api/jobs', protect, async (req, res) => {
      const { company, position } = req.body ?? {};
      res.status(201).json(await Job.create({ company, position, owner: req.userId }));
    });

    app.delete('/api/jobs/:id', protect, async (req, res) => {
      const job = await Job.findOneAndDelete({ _id: req.params.id, owner: req.userId });
      if (!job) return res.status(404).json({ message: 'Not found' });
      res.json({ message: 'Removed' });
    });

    app.use((err, req, res, next) => {
      if (err.code === 11000) return res.status(409).json({ message: 'Email already registered' });
      if (['ValidationError', 'CastError'].includes(err.name) || err.status < 500) return res.status(400).json({ message: 'Invalid input' });
      console.error(err);
      res.status(500).json({ message: 'Server error' });
    });

    await mongoose.connect(process.env.MONGO_URI || 'mongodb://127.0.0.1:27017/jobtrail');
    await User.init();
    app.listen(process.env.PORT || 5000);
  server/models.js: |
    import mongoose from 'mongoose';

    export const User = mongoose.model('User', new mongoose.Schema({
      email: { type: String, required: true, unique: true, lowercase: true },
      passwordHash: { type: String, required: true },
    }));

    export const Job = mongoose.model('Job', new mongoose.Schema({
      owner: { type: mongoose.Schema.Types.ObjectId, ref: 'User', required: true },
      company: { type: String, required: true },
      position: { type: String, required: true },
    }, { timestamps: true }));
  server/package.json: |
    {
      "name": "jobtrail-server", "private": true, "type": "module",
      "scripts": { "start": "node index.js" },
      "dependencies": { "bcryptjs": "2.4.3", "express": "5.1.0", "jsonwebtoken": "9.0.2", "mongoose": "8.9.5" }
    }
