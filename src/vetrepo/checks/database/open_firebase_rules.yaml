title: Firebase is open to anyone
severity: critical
red_flag_if: grave
rank: 3
message: Its Firebase rules let {detail} {subject}.
reason: Firebase is reached straight from the browser, so these rules are all that guards the data.
fix: Allow each path only to the user whom it belongs to, by comparing request.auth.uid.
names:
  private: >-
    customers clients patients bookings reservations appointments applications leads contacts subscribers registrations
    submissions inquiries addresses
  directories: users profiles members students employees admins  # which signed-in users may be meant to see
fires:
  - says: anyone, without signing in, read and change everything in `orders`
    files:
      package.json: '{"private": true, "dependencies": {"firebase": "10"}}'
      main.js: import "firebase/app";
      firestore.rules: |
        service cloud.firestore {
          match /databases/{database}/documents {
            function signedIn() { return request.auth != null; }
            // allow write: if true;
            match /products/{id} { allow read: if true; }
            match /orders/{id} {
              allow read, write: if true;
            }
          }
        }
  - says: any signed-in user read and change the whole database
    edit: {"/orders/{id}": "/{document=**}", "read, write: if true": "read, write: if signedIn()"}
  - says: until a set date
    edit: {"read, write: if true": "read, write: if request.time < timestamp.date(2024, 1, 1)"}
  - says: read the whole database
    like: 0
    files: {database.rules.json: '{"rules": {".read": true}}'}
silent:
  - edit: {"read, write: if true": "read, write: if signedIn() && request.auth.uid == id"}
  - edit: {"read, write: if true": "read, write: if (signedIn() || isGuest()) && owns(id)"}
  - edit: {"read, write: if true": "create: if true"}
  - why: These rules are not the ones deployed.
    like: 0
    files: {firebase.json: '{"firestore": {"rules": "live.rules"}}'}
