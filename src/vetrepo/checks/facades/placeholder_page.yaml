title: Pages that are still to be built
severity: medium
rank: 18
message: '`{subject}` is unfinished: it {detail}.'
reason: The menu promises a feature that does not exist.
fix: Build the page, or take it out of the menu.
names:
  admissions: >-
    *coming*soon* *under*construction* *under*development* *not*implemented* *not*yet*implemented* *will*be*implemented* placeholderpage
    *em*desenvolvimento* *próximamente*
  no_feature: >-  # in a page's path
    *404* *403* *401* *500* *notfound* *unauthori* *forbidden* *denied* *error* *success* *cancel* *thank* *callback* *offline*
    *blog* *career* *about* *press* *terms* *privacy* *legal* *faq* *help* *docs* *test* *demo* *soon* *maintenance *health* *verif* *logout*
  panels: tabscontent tabpanel
  plain: div p h1 h2 h3 span main section
  frames: "*header* *footer* *nav* *sidebar* *icon* *title* *breadcrumb* seo* *layout* back*"
  fields: form input textarea select table iframe
fires:
  - says: "`/invoices` is unfinished: it only says"
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Invoices";
        createRoot(root).render(<Route path="/invoices" element={<Page />} />);
      src/Invoices.jsx: |
        export default function Invoices() {
          return <div><h1>Invoices</h1><p>This part is coming soon.</p></div>;
        }
  - {says: only says, edit: {"element={<Page />}": "element={<p>Invoices are under construction</p>}"}}
  - {says: nothing but a heading, edit: {"<p>This part is coming soon.</p>": ""}}
  - says: "`refunds` tab"
    edit: {"<p>This part is coming soon.</p>": '<input /><TabsContent value="refunds">Coming soon</TabsContent>'}
silent:
  - {why: Only a part of it is to come., edit: {"<h1>Invoices</h1>": "{rows.map((row) => <b>{row.total}</b>)}"}}
  - {why: It is no feature., edit: {'"/invoices"': '"/careers"'}}
  - {why: A short text may be all that it needs., edit: {"This part is coming soon.": "We post every invoice on the first of the month."}}
