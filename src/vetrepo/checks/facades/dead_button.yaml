severity: medium
rank: 21
message: The "{detail}" button in `{subject}` has no action behind it.
reason: The feature looks finished in a demonstration, and is still to be built.
fix: Build what the button promises, or remove it.
names:
  sells: buy* checkout* proceedto* pay pay* book book* order* placeorder* upgrade* withdraw* addtocart* add*cart donate* purchase* placebid*
  acts: save* search* subscribe* delete* export* download* send* apply* edit* upload* invite* add* create* approve* reject* change* update* enable* contact* generate* manage* cancel*
  apologies: "*coming*soon* *not*implemented* *integration* *under*development* *will*be*available*"
  wiring: on* aschild href to form formaction component as id ref data* popovertarget htmltype render
  wrappers: "*link* a form *form *trigger* *close* *action *cancel label *button* *upload* *confirm* *dropdown* *popover* *menu*"
  illustrations: "*demo* *preview* *example* *showcase* *mockup* *skeleton* *email* *styleguide* *designsystem*"
fires:
  - says: 'The "Buy now" button in `/shop`'
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Shop";
        createRoot(root).render(<Route path="/shop" element={<Page />} />);
      src/Shop.jsx: |
        export default function Shop() {
          return <div><Button className="wide">Buy now</Button></div>;
        }
  - says: Buy now
    edit: {'className="wide"': 'onClick={() => alert("Payments are coming soon")}'}
silent:
  - why: It is for those who have signed in.
    edit: {'className="wide"': 'onClick={() => alert("Please sign in")}'}
  - why: It has an action.
    edit:
      "className=\"wide\"": "onClick={buy}"
  - why: It lies in a link.
    edit:
      "div>": "Link>"
  - why: It submits a form.
    edit:
      "div>": "form>"
