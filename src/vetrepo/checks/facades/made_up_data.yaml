title: Made-up data
severity: medium
rank: 19
message: '`{subject}` shows made-up data: {detail} that it displays come from the code, not from a database.'
reason: The screen looks the same whatever really happens, so the feature behind it is still to be built.
fix: Load the real data, or remove the screen.
names:
  admitted: mock* *mock *mockdata dummy* fake* sample* demodata
  record_fields: >-
    status amount email date createdat customer* client* patient* user* total orderid time timestamp phone balance revenue
    duedate progress
  figures: "*revenue* *total* *sales* *users *orders *bookings *earning* *customers *active* *balance*"
  series: "*histor* *forecast* *chartdata *sales* *revenue* *trend*"
  dashboards: "*dashboard* *admin* *analytic* *report* *stats* *chart*"
  illustrations: "*/dev* *playground* *landing* *hero* *demo* *preview* *example* *showcase* *marketing* *skeleton* *template* *testimonial* *blog* *legal* *changelog* *roadmap*"
  content: "*testimonial* *faq* *feature* *plans *steps *question* *prompt* *categor* *team* *posts *articles *news *columns *tabs *fields *options *config* *default* fallback* *initial*form* *styles"
sensitive_to: {renaming: A series is known by its name.}
fires:
  - says: "`/orders` shows made-up data"
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Orders";
        createRoot(root).render(<Route path="/orders" element={<Page />} />);
      src/Orders.jsx: |
        const ORDERS = [
          { id: 1, customer: "Ann", amount: 20, status: "paid" },
          { id: 2, customer: "Ben", amount: 35, status: "open" },
        ];
        export default function Orders() {
          return <Table rows={ORDERS} />;
        }
  - says: the figures
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Dashboard";
        createRoot(root).render(<Route path="/dashboard" element={<Page />} />);
      src/Dashboard.jsx: |
        const CARDS = [{ title: "Total revenue", value: "$45,231" }, { title: "Active users", value: "2,350" }];
        export default function Dashboard() {
          return <Cards of={CARDS} />;
        }
  - says: the figures
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Dashboard";
        createRoot(root).render(<Route path="/dashboard" element={<Page />} />);
      src/Dashboard.jsx: |
        export default function Dashboard({ count }) {
          return (
            <main>
              <div><p>Total revenue</p><b>$45,231</b></div>
              <div><p>Active users</p><b>2,350</b></div>
            </main>
          );
        }
  - says: the figures
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Index";
        createRoot(root).render(<Route path="/" element={<Page />} />);
      src/Index.jsx: |
        export default function Index() {
          return (
            <main>
              <h1>Dashboard</h1>
              <Card title="Total customers" value="1,234" />
              <Card title="Monthly revenue" value="$12,345" />
            </main>
          );
        }
  - says: the random `history`
    files:
      src/main.jsx: |
        function Forecast() {
          const history = Array.from({ length: 30 }, () => Math.random() * 50);
          return <Chart points={history} />;
        }
        import { Route } from "react-router-dom";
        createRoot(root).render(<Route path="/" element={<Forecast />} />);
  - says: the figures of a chart
    files:
      src/main.jsx: |
        import { BarChart } from "recharts";
        import { Route } from "react-router-dom";
        const MONTHS = [{ month: "May", count: 10 }, { month: "June", count: 12 }, { month: "July", count: 8 }];
        function Signups() {
          return <BarChart data={MONTHS} />;
        }
        createRoot(root).render(<Route path="/" element={<Signups />} />);
silent:
  - {why: One of them is counted., like: -1, edit: {"count: 8": "count: countThem()"}}
  - why: They are stored, and not shown.
    edit: {"<Table rows={ORDERS} />": "<Table onLoad={() => save(JSON.stringify(ORDERS))} />"}
  - {like: 2, edit: {"2,350": "{count}"}}
  - why: They only stand in for what failed to load.
    edit:
      "rows={ORDERS}": "rows={useOrders() || ORDERS}"
  - why: The figures are worked out.
    like: 1
    edit:
      "\"$45,231\"": "revenue()"
