title: Only the browser checks access
severity: critical
rank: 9
message: 'The sign-in at `{subject}` is checked only in the browser: {detail}.'
reason: Visitors control their own browsers, so anyone can get past it.
fix: Check passwords and roles on a server, and replace any password that was in the code.
names:
  guards_accounts: "*admin* *login* *auth* *signin* *dashboard*"  # in a file's path; and not, say, a preview
  flags: isadmin* admin adminauth* *role *loggedin *authenticated
fires:
  - says: "`/admin` is checked only in the browser"
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Admin";
        createRoot(root).render(<Route path="/admin" element={<Page />} />);
      src/Admin.jsx: |
        export default function Admin() {
          const [form, setForm] = useState({});
          return form.password === "letmein99" ? <Orders /> : <Gate onDone={setForm} />;
        }
  - says: "`isAdmin`"
    edit:
      form.password === "letmein99": localStorage.getItem("isAdmin") === "true"
  - says: the password is written into the code
    edit:
      form.password === "letmein99": '[{ name: "ann", password: "letmein99" }].find((each) => each.password === form.password)'
silent:
  - why: It compares two things that were typed.
    edit:
      "\"letmein99\"": "form.again"
