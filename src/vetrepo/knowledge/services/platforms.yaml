# Services that run an application, or keep its data or its users' accounts. payments.yaml says how to add one.
---
name: Supabase
kind: backend
packages: "supabase @supabase @nuxtjs/supabase"
hosts: "*.supabase.co *.supabase.com"
variables: "*SUPABASE_*"
markers: "supabase/config.toml"
lock_in: "Sign-in, access rules and queries are written for Supabase. It can be self-hosted, but another back end means rewriting them."
---
name: Firebase
kind: backend
packages: "firebase firebase-admin firebase_admin firebase-functions @react-native-firebase @angular/fire pyrebase kreait/* com.google.firebase:*"
hosts: "*.firebaseio.com *.firebaseapp.com *.firebasestorage.app fcm.googleapis.com"
variables: "*FIREBASE_*"
markers: "firebase.json"
lock_in: "Firebase runs only at Google, so leaving it means rewriting whatever uses it."
---
name: Appwrite
kind: backend
packages: "appwrite node-appwrite"
hosts: "*cloud.appwrite.io"
variables: "*APPWRITE_*"
lock_in: "Sign-in and queries are written for Appwrite, which can be self-hosted."
---
name: Convex
kind: backend
packages: "convex @convex-dev"
hosts: "*.convex.cloud"
variables: "*CONVEX_*"
lock_in: "Its server functions and queries run only on Convex."
---
name: Base44
kind: backend
packages: "@base44"
lock_in: "Its data, sign-in and server functions exist only inside Base44. The repository holds the screens."
---
name: AWS Amplify
kind: backend
packages: "aws-amplify @aws-amplify"
hosts: "*.amplifyapp.com"
lock_in: "Its back end is defined for AWS Amplify, and runs nowhere else."
--- {name: MongoDB Atlas, kind: database, hosts: "*.mongodb.net", variables: "ATLAS_URI", said: [MongoDB Atlas]}
--- {name: Neon, kind: database, packages: "@neondatabase @prisma/adapter-neon", hosts: "*.neon.tech", variables: "NEON_*"}
--- {name: PlanetScale, kind: database, packages: "@planetscale", hosts: "*.psdb.cloud"}
--- {name: Turso, kind: database, hosts: "*.turso.io", variables: "*TURSO_*"}
--- {name: Upstash, kind: database, packages: "@upstash upstash_redis", hosts: "*.upstash.io", variables: "*UPSTASH_*"}
--- {name: Redis Cloud, kind: database, hosts: "*.redislabs.com *.redis-cloud.com"}
--- {name: Aiven, kind: database, hosts: "*.aivencloud.com"}
--- {name: Airtable, kind: database, packages: "airtable pyairtable", hosts: "api.airtable.com", variables: "*AIRTABLE_*"}
--- {name: Pinecone, kind: database, packages: "pinecone @pinecone-database", hosts: "*.pinecone.io", variables: "*PINECONE_*"}
--- {name: Sanity, kind: database, packages: "@sanity/client next-sanity", hosts: "*.api.sanity.io cdn.sanity.io", variables: "*SANITY_*"}
--- {name: Contentful, kind: database, packages: "contentful", hosts: "cdn.contentful.com", variables: "*CONTENTFUL_*"}
--- {name: Notion, kind: database, packages: "@notionhq notion_client", hosts: "api.notion.com", variables: "*NOTION_*"}
--- {name: Google Sheets, kind: database, packages: "gspread google-spreadsheet", hosts: "sheets.googleapis.com script.google.com", variables: "*GOOGLE_SHEET*"}
--- {name: Shopify, kind: database, packages: "@shopify/shopify-* @shopify/hydrogen* shopify shopify-buy", hosts: "*.myshopify.com", variables: "*SHOPIFY_*"}
---
name: AWS
kind: storage
packages: "boto3 aws-sdk @aws-sdk aws-sdk-* aws/aws-sdk-php league/flysystem-aws-* software.amazon.awssdk:* com.amazonaws:* github.com/aws/aws-sdk-go* awssdk.*"
hosts: "*.amazonaws.com"
variables: "AWS_*"
spelled: "storages.backends.s3"
---
name: Google Cloud
kind: storage
packages: "google.cloud @google-cloud com.google.cloud:* cloud.google.com/go/*"
variables: "GOOGLE_APPLICATION_CREDENTIALS GOOGLE_CLOUD_* GCS_*"
spelled: "storages.backends.gcloud"
---
name: Azure
kind: storage
packages: "azure @azure com.azure:* azure.*"
hosts: "*.core.windows.net *.database.windows.net *.azurewebsites.net"
variables: "AZURE_*"
---
name: Cloudinary
kind: storage
packages: "cloudinary cloudinary_storage @cloudinary next-cloudinary cloudinary* com.cloudinary:* github.com/cloudinary/*"
hosts: "api.cloudinary.com"
variables: "*CLOUDINARY_*"
--- {name: ImageKit, kind: storage, packages: "imagekit* @imagekit", hosts: "upload.imagekit.io", variables: "*IMAGEKIT_*"}
--- {name: UploadThing, kind: storage, packages: "uploadthing @uploadthing", variables: "*UPLOADTHING_*"}
--- {name: Uploadcare, kind: storage, packages: "@uploadcare pyuploadcare", variables: "*UPLOADCARE_*"}
--- {name: ImgBB, kind: storage, hosts: "api.imgbb.com", variables: "*IMGBB_*"}
--- {name: Pinata, kind: storage, packages: "pinata @pinata", hosts: "api.pinata.cloud", variables: "*PINATA_*"}
--- {name: Mux, kind: storage, packages: "@mux/mux-node mux_python", hosts: "api.mux.com", variables: "MUX_*"}
--- {name: Backblaze, kind: storage, packages: "b2sdk backblaze-b2", hosts: "*.backblazeb2.com"}
--- {name: Dropbox, kind: storage, packages: "dropbox", hosts: "*.dropboxapi.com", variables: "*DROPBOX_*"}
--- {name: Auth0, kind: auth, packages: "auth0 @auth0 express-openid-connect auth0/*", hosts: "*.auth0.com", variables: "*AUTH0_*"}
--- {name: Clerk, kind: auth, packages: "@clerk clerk_backend_api", hosts: "api.clerk.* *.clerk.accounts.dev", variables: "*CLERK_*"}
--- {name: Kinde, kind: auth, packages: "@kinde-oss", variables: "*KINDE_*"}
--- {name: WorkOS, kind: auth, packages: "@workos-inc workos", variables: "*WORKOS_*"}
--- {name: Okta, kind: auth, packages: "@okta okta", hosts: "*.okta.com", variables: "*OKTA_*"}
---
name: Replit Auth
kind: auth
spelled: "replit.com/oidc"
lock_in: "Users sign in through Replit, which works only while it is hosted there."
---
name: Google sign-in
kind: sign-in
packages: "passport-google-* @react-oauth/google react-google-login google-auth-library google_auth_oauthlib google.oauth2.id_token next-auth/providers/google omniauth-google*"
hosts: "oauth2.googleapis.com"
variables: "*GOOGLE_CLIENT_* *GOOGLE_OAUTH* AUTH_GOOGLE_*"
spelled: "accounts.google.com/gsi accounts.google.com/o/oauth2 socialaccount.providers.google auth.signinwithoauth({provider:google googleauthprovider("
---
name: Facebook
kind: sign-in
packages: "passport-facebook* react-facebook-login next-auth/providers/facebook omniauth-facebook"
hosts: "graph.facebook.com"
variables: "*FACEBOOK_APP_* *FACEBOOK_CLIENT_*"
spelled: "socialaccount.providers.facebook"
---
name: Microsoft sign-in
kind: sign-in
packages: "msal @azure/msal-*"
hosts: "login.microsoftonline.com graph.microsoft.com"
variables: "*MICROSOFT_CLIENT_*"
---
name: Vercel
kind: hosting
packages: "@vercel/analytics @vercel/blob @vercel/kv @vercel/postgres @vercel/node @vercel/speed-insights"
hosts: "*.vercel.app"
markers: "vercel.json */vercel.json"
--- {name: Netlify, kind: hosting, packages: "@netlify", hosts: "*.netlify.app", markers: "netlify.toml */netlify.toml"}
--- {name: Render, kind: hosting, hosts: "*.onrender.com *-postgres.render.com", markers: "render.yaml */render.yaml"}
--- {name: Heroku, kind: hosting, packages: "django_heroku django_on_heroku", hosts: "*.herokuapp.com", markers: "heroku.yml"}
--- {name: Railway, kind: hosting, hosts: "*.railway.app *.rlwy.net", markers: "railway.json railway.toml */railway.json */railway.toml"}
--- {name: Fly.io, kind: hosting, hosts: "*.fly.dev", markers: "fly.toml */fly.toml"}
---
name: Cloudflare
kind: hosting
hosts: "*.workers.dev *.pages.dev *.r2.cloudflarestorage.com api.cloudflare.com"
variables: "CLOUDFLARE_*"
markers: "wrangler.toml wrangler.json* */wrangler.toml */wrangler.json*"
--- {name: DigitalOcean, kind: hosting, hosts: "*.ondigitalocean.app *.digitaloceanspaces.com *.db.ondigitalocean.com", markers: ".do/app.yaml"}
--- {name: PythonAnywhere, kind: hosting, hosts: "*.pythonanywhere.com"}
--- {name: Replit, kind: hosting, packages: "@replit/database @replit/object-storage replit", hosts: "*.replit.app *.repl.co", spelled: "deploymenttarget="}
