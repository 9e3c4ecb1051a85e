mistake: 'Page crashes while rendering: GET /recipes/:id/edit includes a partial that does not exist and gives 500.'
held_back: true
in: views/edit.ejs
edit:
  ? |
    <%- include('partials/head') %>
    <form method="post" action="/recipes/<%= recipe.id %>">
  : |
    <%- include('partials/header') %>
    <form method="post" action="/recipes/<%= recipe.id %>">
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
    # Recipe Tin
    Your own private recipe collection. Node 20.

        npm install
        npm start

    Open http://localhost:3000. Set `SESSION_SECRET` in production.
  app.js: |
    const crypto = require('crypto');
    const path = require('path');
    const bcrypt = require('bcryptjs');
    const express = require('express');
    const session = require('express-session');
    const db = require('better-sqlite3')('recipes.db');

    db.exec(`
      CREATE TABLE IF NOT EXISTS cooks (id INTEGER PRIMARY KEY, username TEXT UNIQUE NOT NULL, hash TEXT NOT NULL);
      CREATE TABLE IF NOT EXISTS recipes (id INTEGER PRIMARY KEY, cook_id INTEGER NOT NULL REFERENCES cooks, title TEXT NOT NULL, steps TEXT NOT NULL);
    `);

    const app = express();
    app.set('view engine', 'ejs');
    app.set('views', path.join(__dirname, 'views'));
    app.use(express.urlencoded({ extended: false }));
    app.use(session({
      secret: process.env.SESSION_SECRET || crypto.randomBytes(32).toString('hex'),
      resave: false, saveUninitialized: false, cookie: { sameSite: 'lax' },
    }));
    app.use((req, res, next) => { res.locals.signedIn = Boolean(req.session.cookId); res.locals.error = null; next(); });

    const field = (req, name) => String(req.body[name] || '');
    const signedIn = (req, res, next) => (req.session.cookId ? next() : res.redirect('/signin'));

    function enter(req, res, next, id) {
      req.session.regenerate((err) => {
        if (err) return next(err);
        req.session.cookId = id;
        res.redirect('/recipes');
      });
    }

    function loadRecipe(req, res, next) {
      req.recipe = db.prepare('SELECT * FROM recipes WHERE id = ? AND cook_id = ?').get(req.params.id, req.session.cookId);
      return req.recipe ? next() : res.status(404).send('Recipe not found');
    }

    function checkRecipe(req, res, next) {
      return field(req, 'title').trim() ? next() : res.status(400).send('A title is required');
    }

    app.get('/', (req, res) => res.redirect('/recipes'));
    app.get('/join', (req, res) => res.render('account', { label: 'Sign up' }));
    app.get('/signin', (req, res) => res.render('account', { label: 'Sign in' }));

    app.post('/join', (req, res, next) => {
      const refuse = (error) => res.status(400).render('account', { label: 'Sign up', error });
      if (!field(req, 'username') || field(req, 'password').length < 8) return refuse('Choose a username and a password of 8+ characters.');
      const result = db.prepare('INSERT OR IGNORE INTO cooks (username, hash) VALUES (?, ?)').run(field(req, 'username'), bcrypt.hashSync(field(req, 'password'), 10));
      return result.changes ? enter(req, res, next, result.lastInsertRowid) : refuse('That username is taken.');
    });

    app.post('/signin', (req, res, next) => {
      const cook = db.prepare('SELECT * FROM cooks WHERE username = ?').get(field(req, 'username'));
      if (cook && bcrypt.compareSync(field(req, 'password'), cook.hash)) return enter(req, res, next, cook.id);
      res.status(401).render('account', { label: 'Sign in', error: 'Wrong username or password.' });
    });

    app.post('/signout', (req, res) => req.session.destroy(() => res.redirect('/signin')));

    app.get('/recipes', signedIn, (req, res) => {
      res.render('list', { recipes: db.prepare('SELECT * FROM recipes WHERE cook_id = ? ORDER BY title').all(req.session.cookId) });
    });

    app.post('/recipes', signedIn, checkRecipe, (req, res) => {
      db.prepare('INSERT INTO recipes (cook_id, title, steps) VALUES (?, ?, ?)').run(req.session.cookId, field(req, 'title'), field(req, 'steps'));
      res.redirect('/recipes');
    });

    app.get('/recipes/:id/edit', signedIn, loadRecipe, (req, res) => res.render('edit', { recipe: req.recipe }));

    app.post('/recipes/:id', signedIn, loadRecipe, checkRecipe, (req, res) => {
      db.prepare('UPDATE recipes SET title = ?, steps = ? WHERE id = ?').run(field(req, 'title'), field(req, 'steps'), req.recipe.id);
      res.redirect('/recipes');
    });

    app.post('/recipes/:id/delete', signedIn, loadRecipe, (req, res) => {
      db.prepare('DELETE FROM recipes WHERE id = ?').run(req.recipe.id);
      res.redirect('/recipes');
    });

    app.listen(process.env.PORT || 3000);
  package.json: |
    {
      "name": "recipe-tin", "private": true,
      "scripts": { "start": "node app.js" },
      "dependencies": { "bcryptjs": "2.4.3", "better-sqlite3": "12.2.0", "ejs": "3.1.10", "express": "4.21.2", "express-session": "1.18.2" }
    }
  views/account.ejs: |
    <%- include('partials/head') %>
    <form method="post">
      <label>Username <input name="username" required></label>
      <label>Password <input name="password" type="password" required></label>
      <button><%= label %></button>
    </form>
  views/edit.ejs: |
    <%- include('partials/head') %>
    <form method="post" action="/recipes/<%= recipe.id %>">
      <label>Title <input name="title" value="<%= recipe.title %>" required></label>
      <label>Steps <textarea name="steps"><%= recipe.steps %></textarea></label>
      <button>Save</button>
    </form>
  views/list.ejs: |
    <%- include('partials/head') %>
    <% recipes.forEach((recipe) => { %>
      <h2><%= recipe.title %></h2><p><%= recipe.steps %></p>
      <a href="/recipes/<%= recipe.id %>/edit">Edit</a>
      <form method="post" action="/recipes/<%= recipe.id %>/delete"><button>Delete</button></form>
    <% }) %>
    <form method="post" action="/recipes">
      <label>Title <input name="title" required></label>
      <label>Steps <textarea name="steps"></textarea></label>
      <button>Add recipe</button>
    </form>
  views/partials/head.ejs: |
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8"><title>Recipe Tin</title>
    <h1><a href="/">Recipe Tin</a></h1>
    <% if (signedIn) { %><form method="post" action="/signout"><button>Sign out</button></form>
    <% } else { %><a href="/signin">Sign in</a> <a href="/join">Sign up</a><% } %>
    <% if (error) { %><p role="alert"><%= error %></p><% } %>
