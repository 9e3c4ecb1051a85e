title: It works only on its developer's machine
severity: medium
rank: 30
applies_to: [application]
message: The pages look for the server on the visitor's own computer, at an address that is written into {subject} files.
reason: As it stands it cannot be put online, so it has probably never had a real user.
fix: Keep the server's address in one setting.
repair: {title: Make it ready to be put online, days: [0.25, 1]}
names:
  addresses: http://localhost http://127.0.0.1
fires:
  - says: 3 files
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import { jobs } from "./jobs";
        import { users } from "./users";
        const Home = () => <button onClick={() => fetch("http://localhost:5000/api/home").then(jobs).then(users)} />;
        createRoot(root).render(<Route path="/" element={<Home />} />);
      src/jobs.js: export const jobs = () => fetch("http://localhost:5000/api/jobs");
      src/users.js: export const users = () => fetch("http://localhost:5000/api/users");
silent:
  - edit: {'"http://localhost:5000/api/jobs"': '`${import.meta.env.VITE_API || "http://localhost:5000"}/api/jobs`'}
