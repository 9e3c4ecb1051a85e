severity: high
rank: 12
message: 'The checkout is a mock-up: `{subject}` asks for a card, yet the code has no payment provider, so no money is ever taken.'
reason: It cannot earn anything until payments are built, and people type real card numbers into it.
fix: Take payments through a provider's own checkout, and confirm each on the server.
repair: {title: Build the payments, days: [3, 8]}
names:
  card_codes: "*cvv* *cvc*"
  templates: "*.html *.ejs *.hbs *.vue *.svelte *.jinja* *.j2"
fires:
  - says: "`/checkout` asks for a card"
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Checkout";
        createRoot(root).render(<Route path="/checkout" element={<Page />} />);
      src/Checkout.jsx: |
        export default function Checkout() {
          return <form><input name="number" /><input name="cvv" /></form>;
        }
silent:
  - why: A provider takes the card.
    edit:
      "export default": "import { pay } from \"@paystack/inline-js\";\nexport default"
