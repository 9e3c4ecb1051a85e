title: A secret is sent to every visitor
severity: high
rank: 10
applies_to: [application, program]
message: The secret `{subject}` is built into the code that every visitor downloads.
reason: A bundler writes the value of each variable with that prefix into the app, where anyone can read and use it.
fix: Replace the key, and make the calls that need it from a server.
repair: {title: Move the secrets to a server, days: [0.5, 2], per: finding, latest: soon, kind: safety}
question:
  seller: Was the app ever published with this key in it, and what has the key been used for since?
  candidate: Who can read this key once the app is deployed, and where should it be?
names:
  secrets: >-
    *secret *secretkey *secretaccesskey *servicerole* *servicekey *privatekey *dbpassword *databasepassword *smtppass* *bottoken
    *openai*key *anthropic*key *claude*key *groq*key *openrouter*key *gemini*key *googleai*key *deepseek*key *mistral*key *perplexity*key
    *elevenlabs*key *huggingface* *replicate*token *deepgram*key *sendgrid*key *resend*key *brevo*key *twilio*token *githubtoken *airtable*key
fires:
  - says: "`VITE_OPENAI_API_KEY`"
    files:
      package.json: '{"private": true, "dependencies": {"openai": "^4.0.0", "vite": "^5.0.0"}}'
      src/chat.js: |
        import OpenAI from 'openai';
        export function client() {
          return new OpenAI({ apiKey: import.meta.env.VITE_OPENAI_API_KEY, dangerouslyAllowBrowser: true });
        }
  - files:
      package.json: '{"private": true, "dependencies": {"next": "^15.0.0"}}'
      app/admin/page.tsx: |
        'use client';
        import { createClient } from '@supabase/supabase-js';
        export default function Admin() {
          const database = createClient('/', process.env.NEXT_PUBLIC_SUPABASE_SERVICE_ROLE_KEY);
          return <Users from={database} />;
        }
silent:
  - why: This key is made to be public.
    edit: {VITE_OPENAI_API_KEY: VITE_STRIPE_PUBLISHABLE_KEY}
  - why: Without the prefix, the bundler leaves it out.
    edit: {import.meta.env.VITE_: process.env.}
  - why: Next.js sends no server component's code to the browser.
    like: 1
    edit: {"'use client';": ""}
