mistake: 'Lost write: PUT /v1/workouts/{id} answers 200 with the new values but never commits its transaction.'
held_back: false
in: main.go
edit:
  ? "\t}\n\tif failed(w, tx.Commit()) {\n\t\treturn\n\t}\n\treply(w, 200, in)\n"
  : "\t}\n\treply(w, 200, in)\n"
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
    # liftlog
    A small workout log API in Go (chi, SQLite).

        go run .

    `POST /v1/signup` and `POST /v1/login` take `email` and `password`; use the bearer token on `/v1/workouts`. Listens on `PORT` (8080).
  go.mod: "module example.com/liftlog\n\ngo 1.21\n\nrequire (\n\tgithub.com/go-chi/chi/v5 v5.1.0\n\tgolang.org/x/crypto v0.31.0\n\
    \tmodernc.org/sqlite v1.34.4\n)\n\nrequire (\n\tgithub.com/dustin/go-humanize v1.0.1 // indirect\n\tgithub.com/google/uuid\
    \ v1.6.0 // indirect\n\tgithub.com/hashicorp/golang-lru/v2 v2.0.7 // indirect\n\tgithub.com/mattn/go-isatty v0.0.20 //\
    \ indirect\n\tgithub.com/ncruces/go-strftime v0.1.9 // indirect\n\tgithub.com/remyoudompheng/bigfft v0.0.0-20230129092748-24d4a6f8daec\
    \ // indirect\n\tgolang.org/x/sys v0.28.0 // indirect\n\tmodernc.org/gc/v3 v3.0.0-20240107210532-573471604cb6 // indirect\n\
    \tmodernc.org/libc v1.55.3 // indirect\n\tmodernc.org/mathutil v1.6.0 // indirect\n\tmodernc.org/memory v1.8.0 // indirect\n\
    \tmodernc.org/strutil v1.2.0 // indirect\n\tmodernc.org/token v1.1.0 // indirect\n)\n"
  go.sum: |
    github.com/dustin/go-humanize v1.0.1 h1:GzkhY7T5VNhEkwH0PVJgjz+fX1rhBrR7pRT3mDkpeCY=
    github.com/dustin/go-humanize v1.0.1/go.mod h1:Mu1zIs6XwVuF/gI1OepvI0qD18qycQx+mFykh5fBlto=
    github.com/go-chi/chi/v5 v5.1.0 h1:acVI1TYaD+hhedDJ3r54HyA6sExp3HfXq7QWEEY/xMw=
    github.com/go-chi/chi/v5 v5.1.0/go.mod h1:DslCQbL2OYiznFReuXYUmQ2hGd1aDpCnlMNITLSKoi8=
    github.com/google/pprof v0.0.0-20240409012703-83162a5b38cd h1:gbpYu9NMq8jhDVbvlGkMFWCjLFlqqEZjEmObmhUy6Vo=
    github.com/google/pprof v0.0.0-20240409012703-83162a5b38cd/go.mod h1:kf6iHlnVGwgKolg33glAes7Yg/8iWP8ukqeldJSO7jw=
    github.com/google/uuid v1.6.0 h1:NIvaJDMOsjHA8n1jAhLSgzrAzy1Hgr+hNrb57e+94F0=
    github.com/google/uuid v1.6.0/go.mod h1:TIyPZe4MgqvfeYDBFedMoGGpEw/LqOeaOT+nhxU+yHo=
    github.com/hashicorp/golang-lru/v2 v2.0.7 h1:a+bsQ5rvGLjzHuww6tVxozPZFVghXaHOwFs4luLUK2k=
    github.com/hashicorp/golang-lru/v2 v2.0.7/go.mod h1:QeFd9opnmA6QUJc5vARoKUSoFhyfM2/ZepoAG6RGpeM=
    github.com/mattn/go-isatty v0.0.20 h1:xfD0iDuEKnDkl03q4limB+vH+GxLEtL/jb4xVJSWWEY=
    github.com/mattn/go-isatty v0.0.20/go.mod h1:W+V8PltTTMOvKvAeJH7IuucS94S2C6jfK/D7dTCTo3Y=
    github.com/ncruces/go-strftime v0.1.9 h1:bY0MQC28UADQmHmaF5dgpLmImcShSi2kHU9XLdhx/f4=
    github.com/ncruces/go-strftime v0.1.9/go.mod h1:Fwc5htZGVVkseilnfgOVb9mKy6w1naJmn9CehxcKcls=
    github.com/pmezard/go-difflib v1.0.0 h1:4DBwDE0NGyQoBHbLQYPwSUPoCMWR5BEzIk/f1lZbAQM=
    github.com/pmezard/go-difflib v1.0.0/go.mod h1:iKH77koFhYxTK1pcRnkKkqfTogsbg7gZNVY4sRDYZ/4=
    github.com/remyoudompheng/bigfft v0.0.0-20230129092748-24d4a6f8daec h1:W09IVJc94icq4NjY3clb7Lk8O1qJ8BdBEF8z0ibU0rE=
    github.com/remyoudompheng/bigfft v0.0.0-20230129092748-24d4a6f8daec/go.mod h1:qqbHyh8v60DhA7CoWK5oRCqLrMHRGoxYCSS9EjAz6Eo=
    golang.org/x/crypto v0.31.0 h1:ihbySMvVjLAeSH1IbfcRTkD/iNscyz8rGzjF/E5hV6U=
    golang.org/x/crypto v0.31.0/go.mod h1:kDsLvtWBEx7MV9tJOj9bnXsPbxwJQ6csT/x4KIN4Ssk=
    golang.org/x/mod v0.16.0 h1:QX4fJ0Rr5cPQCF7O9lh9Se4pmwfwskqZfq5moyldzic=
    golang.org/x/mod v0.16.0/go.mod h1:hTbmBsO62+eylJbnUtE2MGJUyE7QWk4xUqPFrRgJ+7c=
    golang.org/x/sys v0.6.0/go.mod h1:oPkhp1MJrh7nUepCBck5+mAzfO9JrbApNNgaTdGDITg=
    golang.org/x/sys v0.28.0 h1:Fksou7UEQUWlKvIdsqzJmUmCX3cZuD2+P3XyyzwMhlA=
    golang.org/x/sys v0.28.0/go.mod h1:/VUhepiaJMQUp4+oa/7Zr1D23ma6VTLIYjOOTFZPUcA=
    golang.org/x/tools v0.19.0 h1:tfGCXNR1OsFG+sVdLAitlpjAvD/I6dHDKnYrpEZUHkw=
    golang.org/x/tools v0.19.0/go.mod h1:qoJWxmGSIBmAeriMx19ogtrEPrGtDbPK634QFIcLAhc=
    modernc.org/cc/v4 v4.21.4 h1:3Be/Rdo1fpr8GrQ7IVw9OHtplU4gWbb+wNgeoBMmGLQ=
    modernc.org/cc/v4 v4.21.4/go.mod h1:HM7VJTZbUCR3rV8EYBi9wxnJ0ZBRiGE5OeGXNA0IsLQ=
    modernc.org/ccgo/v4 v4.19.2 h1:lwQZgvboKD0jBwdaeVCTouxhxAyN6iawF3STraAal8Y=
    modernc.org/ccgo/v4 v4.19.2/go.mod h1:ysS3mxiMV38XGRTTcgo0DQTeTmAO4oCmJl1nX9VFI3s=
    modernc.org/fileutil v1.3.0 h1:gQ5SIzK3H9kdfai/5x41oQiKValumqNTDXMvKo62HvE=
    modernc.org/fileutil v1.3.0/go.mod h1:XatxS8fZi3pS8/hKG2GH/ArUogfxjpEKs3Ku3aK4JyQ=
    modernc.org/gc/v2 v2.4.1 h1:9cNzOqPyMJBvrUipmynX0ZohMhcxPtMccYgGOJdOiBw=
    modernc.org/gc/v2 v2.4.1/go.mod h1:wzN5dK1AzVGoH6XOzc3YZ+ey/jPgYHLuVckd62P0GYU=
    modernc.org/gc/v3 v3.0.0-20240107210532-573471604cb6 h1:5D53IMaUuA5InSeMu9eJtlQXS2NxAhyWQvkKEgXZhHI=
    modernc.org/gc/v3 v3.0.0-20240107210532-573471604cb6/go.mod h1:Qz0X07sNOR1jWYCrJMEnbW/X55x206Q7Vt4mz6/wHp4=
    modernc.org/libc v1.55.3 h1:AzcW1mhlPNrRtjS5sS+eW2ISCgSOLLNyFzRh/V3Qj/U=
    modernc.org/libc v1.55.3/go.mod h1:qFXepLhz+JjFThQ4kzwzOjA/y/artDeg+pcYnY+Q83w=
    modernc.org/mathutil v1.6.0 h1:fRe9+AmYlaej+64JsEEhoWuAYBkOtQiMEU7n/XgfYi4=
    modernc.org/mathutil v1.6.0/go.mod h1:Ui5Q9q1TR2gFm0AQRqQUaBWFLAhQpCwNcuhBOSedWPo=
    modernc.org/memory v1.8.0 h1:IqGTL6eFMaDZZhEWwcREgeMXYwmW83LYW8cROZYkg+E=
    modernc.org/memory v1.8.0/go.mod h1:XPZ936zp5OMKGWPqbD3JShgd/ZoQ7899TUuQqxY+peU=
    modernc.org/opt v0.1.3 h1:3XOZf2yznlhC+ibLltsDGzABUGVx8J6pnFMS3E4dcq4=
    modernc.org/opt v0.1.3/go.mod h1:WdSiB5evDcignE70guQKxYUl14mgWtbClRi5wmkkTX0=
    modernc.org/sortutil v1.2.0 h1:jQiD3PfS2REGJNzNCMMaLSp/wdMNieTbKX920Cqdgqc=
    modernc.org/sortutil v1.2.0/go.mod h1:TKU2s7kJMf1AE84OoiGppNHJwvB753OYfNl2WRb++Ss=
    modernc.org/sqlite v1.34.4 h1:sjdARozcL5KJBvYQvLlZEmctRgW9xqIZc2ncN7PU0P8=
    modernc.org/sqlite v1.34.4/go.mod h1:3QQFCG2SEMtc2nv+Wq4cQCH7Hjcg+p/RMlS1XK+zwbk=
    modernc.org/strutil v1.2.0 h1:agBi9dp1I+eOnxXeiZawM8F4LawKv4NzGWSaLfyeNZA=
    modernc.org/strutil v1.2.0/go.mod h1:/mdcBmfOibveCTBxUl5B5l6W+TTH1FXPLHZE6bTosX0=
    modernc.org/token v1.1.0 h1:Xl7Ap9dKaEs5kLoOQeQmPWevfnk/DM5qcLcYlA8ys6Y=
    modernc.org/token v1.1.0/go.mod h1:UGzOrNV1mAFSEB63lOFHIpNRUVMvYTc6yu1SMY/XTDM=
  main.go: "package main\n\nimport (\n\t\"context\"\n\t\"crypto/rand\"\n\t\"database/sql\"\n\t\"encoding/hex\"\n\t\"encoding/json\"\
    \n\t\"log\"\n\t\"net/http\"\n\t\"os\"\n\t\"strings\"\n\n\t\"github.com/go-chi/chi/v5\"\n\t\"golang.org/x/crypto/bcrypt\"\
    \n\t_ \"modernc.org/sqlite\"\n)\n\nconst schema = `\nCREATE TABLE IF NOT EXISTS athletes (id INTEGER PRIMARY KEY, email\
    \ TEXT UNIQUE NOT NULL, pw_hash BLOB NOT NULL);\nCREATE TABLE IF NOT EXISTS tokens (token TEXT PRIMARY KEY, athlete_id\
    \ INTEGER NOT NULL, created TEXT DEFAULT CURRENT_TIMESTAMP);\nCREATE TABLE IF NOT EXISTS workouts (id INTEGER PRIMARY\
    \ KEY, athlete_id INTEGER NOT NULL, exercise TEXT NOT NULL, reps INTEGER NOT NULL);`\n\nvar db *sql.DB\n\ntype athleteKey\
    \ struct{}\n\ntype credentials struct {\n\tEmail    string `json:\"email\"`\n\tPassword string `json:\"password\"`\n}\n\
    \ntype workout struct {\n\tID       int64  `json:\"id\"`\n\tExercise string `json:\"exercise\"`\n\tReps     int    `json:\"\
    reps\"`\n}\n\nfunc reply(w http.ResponseWriter, status int, v any) {\n\tw.Header().Set(\"Content-Type\", \"application/json\"\
    )\n\tw.WriteHeader(status)\n\tjson.NewEncoder(w).Encode(v)\n}\n\nfunc fail(w http.ResponseWriter, status int, msg string)\
    \ {\n\treply(w, status, map[string]string{\"error\": msg})\n}\n\nfunc failed(w http.ResponseWriter, err error) bool {\n\
    \tif err == sql.ErrNoRows {\n\t\tfail(w, 404, \"not found\")\n\t} else if err != nil {\n\t\tlog.Print(err)\n\t\tfail(w,\
    \ 500, \"internal error\")\n\t}\n\treturn err != nil\n}\n\nfunc athlete(r *http.Request) int64 { return r.Context().Value(athleteKey{}).(int64)\
    \ }\n\nfunc signup(w http.ResponseWriter, r *http.Request) {\n\tvar c credentials\n\tif json.NewDecoder(r.Body).Decode(&c)\
    \ != nil || !strings.Contains(c.Email, \"@\") || len(c.Password) < 8 || len(c.Password) > 72 {\n\t\tfail(w, 400, \"email\
    \ and a password of 8 to 72 characters required\")\n\t\treturn\n\t}\n\thash, err := bcrypt.GenerateFromPassword([]byte(c.Password),\
    \ bcrypt.DefaultCost)\n\tif failed(w, err) {\n\t\treturn\n\t}\n\tres, err := db.Exec(\"INSERT OR IGNORE INTO athletes\
    \ (email, pw_hash) VALUES (lower(?), ?)\", c.Email, hash)\n\tif failed(w, err) {\n\t\treturn\n\t}\n\tif n, _ := res.RowsAffected();\
    \ n == 0 {\n\t\tfail(w, 409, \"email taken\")\n\t\treturn\n\t}\n\treply(w, 201, map[string]string{\"email\": c.Email})\n\
    }\n\nfunc login(w http.ResponseWriter, r *http.Request) {\n\tvar c credentials\n\tvar id int64\n\tvar hash []byte\n\t\
    if json.NewDecoder(r.Body).Decode(&c) != nil {\n\t\tfail(w, 400, \"invalid JSON\")\n\t\treturn\n\t}\n\terr := db.QueryRow(\"\
    SELECT id, pw_hash FROM athletes WHERE email = lower(?)\", c.Email).Scan(&id, &hash)\n\tif err != nil || bcrypt.CompareHashAndPassword(hash,\
    \ []byte(c.Password)) != nil {\n\t\tfail(w, 401, \"invalid credentials\")\n\t\treturn\n\t}\n\traw := make([]byte, 32)\n\
    \tif _, err := rand.Read(raw); failed(w, err) {\n\t\treturn\n\t}\n\ttoken := hex.EncodeToString(raw)\n\tif _, err := db.Exec(\"\
    INSERT INTO tokens (token, athlete_id) VALUES (?, ?)\", token, id); failed(w, err) {\n\t\treturn\n\t}\n\treply(w, 200,\
    \ map[string]string{\"token\": token})\n}\n\nfunc authenticate(next http.Handler) http.Handler {\n\treturn http.HandlerFunc(func(w\
    \ http.ResponseWriter, r *http.Request) {\n\t\tvar id int64\n\t\ttoken := strings.TrimPrefix(r.Header.Get(\"Authorization\"\
    ), \"Bearer \")\n\t\tif db.QueryRow(\"SELECT athlete_id FROM tokens WHERE token = ? AND created > datetime('now', '-7\
    \ days')\", token).Scan(&id) != nil {\n\t\t\tfail(w, 401, \"login required\")\n\t\t\treturn\n\t\t}\n\t\tnext.ServeHTTP(w,\
    \ r.WithContext(context.WithValue(r.Context(), athleteKey{}, id)))\n\t})\n}\n\nfunc readWorkout(w http.ResponseWriter,\
    \ r *http.Request) (in workout, ok bool) {\n\tif json.NewDecoder(r.Body).Decode(&in) != nil || in.Exercise == \"\" ||\
    \ in.Reps < 1 {\n\t\tfail(w, 400, \"exercise and reps required\")\n\t\treturn in, false\n\t}\n\treturn in, true\n}\n\n\
    func listWorkouts(w http.ResponseWriter, r *http.Request) {\n\trows, err := db.Query(\"SELECT id, exercise, reps FROM\
    \ workouts WHERE athlete_id = ?\", athlete(r))\n\tif failed(w, err) {\n\t\treturn\n\t}\n\tdefer rows.Close()\n\tall :=\
    \ []workout{}\n\tfor rows.Next() {\n\t\tvar x workout\n\t\tif failed(w, rows.Scan(&x.ID, &x.Exercise, &x.Reps)) {\n\t\t\
    \treturn\n\t\t}\n\t\tall = append(all, x)\n\t}\n\treply(w, 200, all)\n}\n\nfunc createWorkout(w http.ResponseWriter, r\
    \ *http.Request) {\n\tin, ok := readWorkout(w, r)\n\tif !ok {\n\t\treturn\n\t}\n\tres, err := db.Exec(\"INSERT INTO workouts\
    \ (athlete_id, exercise, reps) VALUES (?, ?, ?)\", athlete(r), in.Exercise, in.Reps)\n\tif failed(w, err) {\n\t\treturn\n\
    \t}\n\tin.ID, _ = res.LastInsertId()\n\treply(w, 201, in)\n}\n\nfunc updateWorkout(w http.ResponseWriter, r *http.Request)\
    \ {\n\tin, ok := readWorkout(w, r)\n\tif !ok {\n\t\treturn\n\t}\n\ttx, err := db.Begin()\n\tif failed(w, err) {\n\t\t\
    return\n\t}\n\tdefer tx.Rollback()\n\tif failed(w, tx.QueryRow(\"SELECT id FROM workouts WHERE id = ? AND athlete_id =\
    \ ?\", chi.URLParam(r, \"id\"), athlete(r)).Scan(&in.ID)) {\n\t\treturn\n\t}\n\tif _, err := tx.Exec(\"UPDATE workouts\
    \ SET exercise = ?, reps = ? WHERE id = ?\", in.Exercise, in.Reps, in.ID); failed(w, err) {\n\t\treturn\n\t}\n\tif failed(w,\
    \ tx.Commit()) {\n\t\treturn\n\t}\n\treply(w, 200, in)\n}\n\nfunc deleteWorkout(w http.ResponseWriter, r *http.Request)\
    \ {\n\tres, err := db.Exec(\"DELETE FROM workouts WHERE id = ? AND athlete_id = ?\", chi.URLParam(r, \"id\"), athlete(r))\n\
    \tif failed(w, err) {\n\t\treturn\n\t}\n\tif n, _ := res.RowsAffected(); n == 0 {\n\t\tfail(w, 404, \"not found\")\n\t\
    \treturn\n\t}\n\tw.WriteHeader(204)\n}\n\nfunc main() {\n\tvar err error\n\tif db, err = sql.Open(\"sqlite\", \"liftlog.db\"\
    ); err != nil {\n\t\tlog.Fatal(err)\n\t}\n\tdb.SetMaxOpenConns(1)\n\tif _, err = db.Exec(schema); err != nil {\n\t\tlog.Fatal(err)\n\
    \t}\n\tr := chi.NewRouter()\n\tr.Post(\"/v1/signup\", signup)\n\tr.Post(\"/v1/login\", login)\n\tr.Route(\"/v1/workouts\"\
    , func(r chi.Router) {\n\t\tr.Use(authenticate)\n\t\tr.Get(\"/\", listWorkouts)\n\t\tr.Post(\"/\", createWorkout)\n\t\t\
    r.Put(\"/{id}\", updateWorkout)\n\t\tr.Delete(\"/{id}\", deleteWorkout)\n\t})\n\tport := os.Getenv(\"PORT\")\n\tif port\
    \ == \"\" {\n\t\tport = \"8080\"\n\t}\n\tlog.Fatal(http.ListenAndServe(\":\"+port, r))\n}\n"
