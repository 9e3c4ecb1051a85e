CREATE TABLE runners (
    bib INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    email TEXT NOT NULL
);

CREATE TABLE finishes (
    id SERIAL PRIMARY KEY,
    race_id INTEGER NOT NULL,
    bib INTEGER NOT NULL REFERENCES runners (bib),
    seconds INTEGER NOT NULL
);
