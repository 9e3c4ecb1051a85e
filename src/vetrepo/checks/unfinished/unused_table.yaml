severity: low
is_finding: false
message: The table `{subject}` is created, and never read or written.
reason: The feature that it was made for is unfinished.
fix: Finish that feature, or drop the table.
applies_to: [application, program]
names:
  kept_by_libraries: account session verification verificationtoken authenticator migration alembicversion
fires:
  - says: '`clicks`'
    files:
      main.py: |
        import sqlite3
        def main():
            db = sqlite3.connect("a.db")
            db.execute("CREATE TABLE clicks (at TEXT)")
            db.execute("CREATE TABLE links (url TEXT)")
            db.execute("SELECT * FROM links")
        if __name__ == "__main__":
            main()
silent:
  - edit: {FROM links: FROM links JOIN clicks}
  - why: Supabase names a table in `.from()`.
    files:
      supabase/migrations/1.sql: |
        create table notes (id int);
        create table user_profiles (id int);
      src/main.ts: |
        import { createClient } from '@supabase/supabase-js';
        const client = createClient(url, key);
        client.from('notes').select();
        client.from('user_profiles').select();
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
  - why: TypeORM reaches a table through its entity.
    files:
      src/migrations/1.ts: export class A { up(runner) { runner.query('CREATE TABLE bills (id int)'); } }
      src/bill.entity.ts: |
        import { Entity, Column } from 'typeorm';
        @Entity({ name: 'bills' })
        export class Bill { @Column() id: number; }
      src/main.ts: |
        import { getRepository } from 'typeorm';
        import { Bill } from './bill.entity';
        getRepository(Bill).find();
      package.json: '{"private": true, "dependencies": {"typeorm": "0.2"}}'
