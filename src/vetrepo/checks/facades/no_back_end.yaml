severity: high
rank: 9
message: 'There is no back end: `{subject}` asks for a password, yet nothing is ever sent to a server, so accounts and data are only pretended.'
reason: It is a clickable design. The database, the log-in and every feature behind the screens are still to be built.
fix: Price it as a design, and build the back end.
repair: {title: Build the back end, days: [10, 40], earliest: soon}
names:
  clients: >-
    *supabase* *firebase* *auth0* *clerk* nextauth* betterauth* *amplify* *appwrite* *pocketbase* *convex* *apollo* *urql* *graphql* *trpc*
    *axios* *sdk* @*client *apiclient* *socket* *inertia* *tauri* electron* *toolkit/query* *openapi* *parse jquery *crypto*
  sends: [fetch, XMLHttpRequest, WebSocket, ajax, use server, subtle, ipcRenderer]
fires:
  - says: "`/login` asks for a password"
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Login";
        createRoot(root).render(<Route path="/login" element={<Page />} />);
      src/Login.jsx: |
        export default function Login() {
          return <form onSubmit={() => localStorage.setItem("user", "1")}><input type="password" /></form>;
        }
silent:
  - edit: {localStorage.setItem: fetch}
  - edit: {export default: "import { auth } from 'firebase/auth';\nexport default"}
