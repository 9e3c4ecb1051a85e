title: It only says that it worked
severity: high
rank: 18
# `subject` is the page or the handler, and `detail` the words shown
message: '`{subject}` only pretends to work: it tells the user {detail}.'
reason: Users believe that it was done, and what they entered is lost.
fix: Send it to a server and report the real outcome, or remove the feature.
names:
  tells: .toast toast.success .alert window.alert message.success .set*success* .setmessage .showtoast .shownotification .enqueuesnackbar swal.fire
  outcomes: "*submitted* *sent *sent!* *booked* *subscribed* *confirmed*"  # on a label that a flag switches
  bad_news: error warning
  done_flags: set*submitted set*success set*sent set*subscribed setstatus setsubmitstatus setpaymentresult
  claims: >-
    *submitted* *sent *sent!* *sent.* *sent?* *saved* *subscribed* *subscribing* *booked* *confirmed* *placed* *successful* *success!*
    *created* *registered* *processed* *published* *updated* *received* *welcome* *thank* *enviad* *sucesso* *éxito* *envoyé*
  no_claims: "*copied* *coming* *soon* *demo* *simulat* *would* *not *please* *error* *fail* *filter* *cart* *reset* *clear* *remov* *added* *applied* *generated* *selected* *theme*"
  central: "*login* *signin* *signup* *account*created* *pay* *order* *book* *checkout* *verif* *password* *gdpr* *withdraw* *donat*"
  inert_on: console.* Math.* JSON.* Date* Object.* Array.* Number* String* Promise* crypto.randomUUID
  inert: >-
    preventdefault stoppropagation settimeout cleartimeout resolve alert confirm navigate push replace reset trim test map filter find some
    every includes slice split join tostring tofixed tolowercase touppercase toisostring tolocale* parseint parsefloat isnan substring t
    charat startswith endswith match scrollto onclose onopenchange error
fires:
  - says: '`/contact` only pretends to work: it tells the user "Message sent"'
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Contact";
        createRoot(root).render(<Route path="/contact" element={<Page />} />);
      src/Contact.jsx: |
        export default function Contact() {
          const [isBusy, setBusy] = useState(false);
          function submit(event) {
            event.preventDefault();
            setBusy(true);
            setTimeout(() => toast.success("Message sent"), 900);
          }
          return <form onSubmit={submit} />;
        }
  - says: after a timer
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        function Pay({ onDone }) {
          const pay = async () => {
            await new Promise((resolve) => setTimeout(resolve, 2000));
            alert("Payment successful");
            onDone();
          };
          return <button onClick={pay}>Pay</button>;
        }
        createRoot(root).render(<Route path="/pay" element={<Pay />} />);
  - says: Application submitted
    edit:
      'setTimeout(() => toast.success("Message sent"), 900);': ""
      "<form onSubmit={submit} />": '<button onClick={submit}>{isBusy ? "Application submitted" : "Apply"}</button>'
  - says: Settings saved
    edit: {'toast.success("Message sent")': 'showToast("success", "Settings saved")'}
  - says: while a timer runs
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import Page from "./Post";
        createRoot(root).render(<Route path="/post" element={<Page />} />);
      src/Post.jsx: |
        export default function Post() {
          const send = async (event) => {
            event.preventDefault();
            await new Promise((resolve) => setTimeout(resolve, 1000));
          };
          return <form onSubmit={send} />;
        }
silent:
  - {like: 2, edit: {Application submitted: Welcome back}}
  - why: Firebase saves by `push`.
    edit: {export default: "import { push } from 'firebase/database';\nexport default", setBusy(true): "push(inbox, event)"}
  - why: It sends it.
    edit:
      "setBusy(true)": "fetch(\"/api/contact\", { method: \"POST\" })"
  - why: What it calls may send it.
    edit:
      "Contact()": "Contact({ onSend })"
      "setBusy(true)": "onSend(event)"
  - why: It admits it.
    edit:
      "Message sent": "Coming soon: nothing was sent"
