severity: high
rank: 12
harm: hollow
message: 'No money is ever taken: `{subject}` {detail}, yet the code has no payment provider.'
reason: It cannot earn anything until payments are built, and people type real card numbers into it.
fix: Take payments through a provider's own checkout, and confirm each on the server.
repair: {title: Build the payments, days: [3, 8]}
names:
  sales: order orders *booking *bookings ticket tickets
  mocks: "*mock*pay* *fake*pay* *dummy*pay* *simulat*pay* *mockcheckout*"
  card_codes: "*cvv* *cvc*"
  templates: "*.html *.ejs *.hbs *.vue *.svelte *.jinja* *.j2"
fires:
  - says: "`/checkout` is a mock-up"
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Checkout";
        createRoot(root).render(<Route path="/checkout" element={<Page />} />);
      src/Checkout.jsx: |
        export default function Checkout() {
          return <form><input name="number" /><input name="cvv" /></form>;
        }
  - says: only pretends
    files:
      package.json: '{"private": true, "dependencies": {"express": "4", "stripe": "14"}}'
      app.js: |
        const app = require("express")();
        app.post("/orders/:id/mock-payment", (req, res) => res.json({ paid: true }));
        app.listen(3000);
  - says: only pretends
    why: Sockets beside its routes hide no provider.
    like: 1
    edit: {app.listen(3000);: 'require("socket.io")(app.listen(3000));'}
  - says: "`pay.html` is a mock-up"
    files:
      app.py: |
        from flask import Flask, render_template
        app = Flask(__name__)
        @app.get("/pay")
        def pay():
            return render_template("pay.html")
      templates/pay.html: <input name="cvv">
silent:
  - {why: It is commented out., like: -1, edit: {'<input name="cvv">': '{# <input name="cvv"> #}'}}
  - why: A provider takes the card.
    edit:
      "export default": "import { pay } from \"@paystack/inline-js\";\nexport default"
