severity: medium
rank: 20
message: 'Nobody can reach `{subject}`: {detail}.'
reason: Customers cannot use the feature, however finished its code looks.
fix: Link to it and try it from start to finish, or remove it.
repair: {title: Connect the screens that nothing leads to, days: [0.25, 1], per: place}
names:
  money: "*pay* *checkout* *subscri* *billing* *order* *purchase* *booking*"
  reached_otherwise: "*admin* *callback* *reset* *success* *cancel* *fail* *verif* *confirm* *invit* *unsubscri* *error* *found* *auth* *test* *debug* *embed* *return*"
fires:
  - says: "`/checkout`: nothing links to it"
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Checkout";
        createRoot(root).render(<Route path="/checkout" element={<Page />} />);
      src/Checkout.jsx: |
        export default function Checkout() {
          return <h1>Pay</h1>;
        }
  - says: "`PayDialog.jsx`"
    like: 0
    files:
      src/PayDialog.jsx: |
        export function PayDialog() {
          return <button onClick={() => fetch("/api/pay")}>Pay</button>;
        }
      app.js: |
        const express = require("express");
        const app = express();
        app.get("/api/pay", (req, res) => res.end());
        app.listen(3000);
silent:
  - why: A link leads there.
    edit:
      "<h1>Pay</h1>": "<Link to=\"/checkout\">Pay</Link>"
