// Runs in every page before the page's own scripts. It watches, reads the page as view.py describes, fills and clicks.
() => {
  if (window !== top) return;
  const MARKS = /vrq[a-z]{5}/gi;
  const CONTROLS = "input:not([type=hidden],[type=submit],[type=button],[type=reset],[type=image]),select,textarea";
  const LISTS = "[role=combobox]:not(input,select),input[role=combobox][readonly]";  // that a script draws
  const BUTTONS = "button,input[type=submit],input[type=button],[role=button],[role=tab],[role=menuitem],a:not([href]),a[href='#'],a[href='']";
  const later = setTimeout.bind(window);
  const timers = new Set();
  let errors = [], alerts = [], hasStored = false, complaint = "", filled = null, clickedAt = -Infinity;

  const isOfATool = (error) => /^.*(@vite\/client|webpack-dev-server|-extension:)/.test(error?.stack ?? "");
  const note = (error, how) => errors.length < 20 && !isOfATool(error) && errors.push({
    message: (error?.message ? `${error.name}: ${error.message}` : String(error)).slice(0, 500),
    stack: `${error?.stack ?? ""}\n${error?.fileName}:${error?.lineNumber}:${error?.columnNumber}`.slice(0, 4000),
    how,
  });
  const before = (owner, name, watch) => {
    if (!owner?.[name]) return;
    owner[name] = new Proxy(owner[name], { apply: (it, self, given) => (watch(...given), Reflect.apply(it, self, given)) });
  };
  addEventListener("error", (event) => note(event.error ?? event.message, "uncaught"));
  addEventListener("unhandledrejection", (event) => note(event.reason, "uncaught"));
  before(console, "error", (...given) => given.filter((it) => it instanceof Error).forEach((it) => note(it, "logged")));
  before(console, "warn", (first) => typeof first === "string" && note(first, "warned"));
  const complain = (text) => (complaint = String(text).slice(0, 4000));
  window.fetch = new Proxy(fetch, {
    apply: (it, self, given) => Reflect.apply(it, self, given).then((reply) => (reply.status >= 500 && reply.clone().text().then(complain), reply)),
  });
  XMLHttpRequest.prototype.send = new Proxy(XMLHttpRequest.prototype.send, {
    apply: (it, self, given) => (self.addEventListener("load", () => self.status >= 500 && complain(self.response)), Reflect.apply(it, self, given)),
  });
  const stores = [
    [Storage.prototype, "setItem"], [IDBObjectStore.prototype, "put"], [IDBObjectStore.prototype, "add"],
    [WebSocket.prototype, "send"], [Worker.prototype, "postMessage"], [URL, "createObjectURL"],
    [navigator.clipboard, "writeText"],
  ];
  for (const [owner, name] of stores) before(owner, name, () => (hasStored = true));
  window.navigation?.addEventListener("navigate", (event) => (hasStored ||= !event.destination.url.startsWith(origin)));
  window.open = window.print = () => ((hasStored = true), null);
  window.alert = (text) => void alerts.push(String(text));
  window.confirm = () => true;
  // What a click puts off for a moment is still its doing.
  window.setTimeout = (work, delay, ...rest) => {
    const id = later(work, delay, ...rest);
    if (delay > 100 && delay <= 2500 && performance.now() - clickedAt < 250) {
      timers.add(id);
      later(() => timers.delete(id), delay);
    }
    return id;
  };

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim().slice(0, 80);
  const isShown = (it) => it.checkVisibility({ visibilityProperty: true }) && it.getClientRects().length > 0;
  const isOff = (it) => it.matches(":disabled") || !!it.closest(".disabled,[aria-disabled=true]");
  const says = (it) => tidy(it.innerText || (it.matches("input") && it.value) || it.ariaLabel || it.title);
  const around = function* (it) { for (; it; it = it.parentElement) yield it; };
  const marksNear = (it) => around(it).take(7).map((each) => each.textContent.match(MARKS)).find(Boolean)?.slice(0, 20) ?? [];
  const follows = (one, other) => other.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING;
  const stored = () => { try { return JSON.stringify([localStorage, sessionStorage, document.cookie]); } catch { return ""; } };
  let storedBefore = stored();

  const labelOf = (it) => {
    const beside = around(it).take(3).find((each) => each.querySelector("label") && all(CONTROLS, each).length === 1);
    return tidy(it.labels?.[0]?.innerText || it.ariaLabel || beside?.querySelector("label").innerText);
  };
  // Libraries make up ids such as `:r1:` and `mui-7`, which differ from one visit to the next.
  const namesOf = (it) => [it.name, it.getAttribute("formcontrolname"), /\d|:/.test(it.id) ? "" : it.id, labelOf(it), tidy(it.placeholder)].filter(Boolean);
  // A styled list or tick box keeps a real one out of sight.
  const isUsable = (it) => it.matches(LISTS)
    ? isShown(it) && !it.parentElement.querySelector("select")
    : !it.readOnly && !it.matches("input[aria-hidden=true]:not([type=checkbox],[type=radio])")
      && (isShown(it) || (it.matches("select,[type=file],[type=checkbox]") && isShown(it.parentElement)));
  const controls = () => all(`${CONTROLS},${LISTS}`).filter((it) => !isOff(it) && isUsable(it));
  const keyed = () => {
    const found = new Map();
    for (const it of controls()) {
      const name = namesOf(it)[0] ?? it.type ?? "list";
      let key = name;
      if (it.type === "radio" && found.has(key)) continue;
      for (let count = 2; found.has(key); count++) key = `${name} #${count}`;
      found.set(key, it);
    }
    return found;
  };
  const buttonsIn = (within) => all(BUTTONS, within).filter((it) => isShown(it) && !it.matches(LISTS));
  const formOf = (control) => control.form
    ?? around(control).take(6).find((it) => buttonsIn(it).some((each) => says(each) && follows(each, control)))
    ?? control.parentElement;
  const senderOf = (form) => {
    const last = controls().findLast((it) => formOf(it) === form);
    const own = [...new Set([...buttonsIn(form), ...buttonsIn(document).filter((it) => it.form === form)])];
    const after = own.filter((it) => says(it) && (!last || follows(it, last)) && !/cancel|close|reset|clear|back/i.test(says(it)));
    return [...after, ...own].find((it) => it.getAttribute("type") === "submit")
      ?? after.find((it) => it.form && it.type === "submit") ?? (form.matches("form") ? after.at(-1) : after[0]);
  };
  // One form may have a button to log in, and another to sign up.
  const sendersOf = (form) => {
    const others = form.querySelector("[type=password]") ? buttonsIn(form).filter((it) => it.form && it.type === "submit" && says(it)) : [];
    return [...new Set([senderOf(form), ...others])].filter(Boolean);
  };
  const choicesOf = (it) => [...(it.options ?? [])].filter((each) => each.value && !each.disabled && !/^\W*(select|choose)\b|^--/i.test(each.text));
  const limit = (it, name) => Number.parseFloat(it.getAttribute(/number|range/.test(it.type) ? name : `${name}length`)) || null;
  const field = ([key, it]) => it.matches(LISTS) ? { key, names: namesOf(it), type: "select", choices: 1 } : ({
    key,
    names: namesOf(it),
    type: it.type.replace(/-one|-multiple/, ""),
    is_required: it.required || it.ariaRequired === "true",
    value: it.matches("[type=checkbox],[type=radio]") ? (it.checked ? "on" : "") : it.options && !choicesOf(it).includes(it.selectedOptions[0]) ? "" : it.value.slice(0, 500),
    choices: choicesOf(it).length,
    minimum: limit(it, "min"),
    maximum: limit(it, "max"),
  });
  const overlay = () => [
    document.querySelector("vite-error-overlay")?.shadowRoot?.querySelector(".window")?.innerText,
    document.querySelector("#webpack-dev-server-client-overlay")?.contentDocument?.body?.innerText,
    ...all("nextjs-portal").map((it) => it.shadowRoot?.querySelector("[data-nextjs-dialog]")?.innerText),
  ].find(Boolean)?.slice(0, 4000) ?? "";
  const text = () => [...alerts, document.body?.innerText ?? ""].join("\n").trim().slice(0, 100000);
  const isDrawn = (it) => isShown(it) || it.shadowRoot?.childElementCount > 0;
  const isBlank = () => !text() && !all("body :not(#webpack-dev-server-client-overlay)").some((it) => (it.matches("img,canvas,video,iframe,svg,input,button,embed") || (it.shadowRoot && !/overlay|portal|announcer/i.test(it.tagName))) && isDrawn(it));

  const enter = (it, value) => {
    it.focus();
    if (it.matches("[type=checkbox],[type=radio]")) {
      const styled = it.previousElementSibling?.matches("[role=checkbox],[role=switch],[role=radio]") && it.previousElementSibling;
      return it.checked === !!value || (styled || it).click();
    }
    if (it.type === "file") {
      const picture = Object.assign(document.createElement("canvas"), { width: 64, height: 64 }).toDataURL().split(",")[1];
      const files = new DataTransfer();
      files.items.add(new File([Uint8Array.fromBase64(picture)], value, { type: "image/png" }));
      it.files = files.files;
    } else {
      const choice = choicesOf(it).find((each, place) => [`#${place + 1}`, each.value, tidy(each.text)].includes(value));
      // React ignores a value that is set through the element's own property.
      Object.getOwnPropertyDescriptor(Object.getPrototypeOf(it), "value").set.call(it, choice?.value ?? value);
    }
    for (const name of ["input", "change", "keyup", "focusout"]) it.dispatchEvent(new Event(name, { bubbles: true }));
  };
  const press = (it) => {
    for (const each of [it, it.form]) each?.removeAttribute("target");
    for (const name of ["pointerdown", "mousedown", "pointerup", "mouseup"]) {
      it.dispatchEvent(new PointerEvent(name, { bubbles: true, cancelable: true, pointerType: "mouse" }));
    }
    it.click();
  };
  const pressEnter = (it) => {
    const key = { key: "Enter", code: "Enter", keyCode: 13, bubbles: true, cancelable: true };
    const isUnhandled = ["keydown", "keypress", "keyup"].every((name) => it.dispatchEvent(new KeyboardEvent(name, key)));
    if (isUnhandled) it.form?.requestSubmit();
  };
  const target = (wanted, about) => {
    const sender = filled?.isConnected && sendersOf(formOf(filled)).find((it) => [says(it), ""].includes(wanted));
    if (sender) return sender;
    const fits = (it) => says(it).toLowerCase() === wanted.toLowerCase() || (it.href && it.pathname + it.search + it.hash === wanted);
    const distance = (it) => about ? [...around(it)].findIndex((each) => each.textContent.toLowerCase().includes(about.toLowerCase())) : 0;
    const cost = (it) => distance(it) + 100 * !isShown(it) + 10 * (!about && it.type === "submit" && !!it.form)
      - 50 * !!it.closest("dialog,[role*=dialog]") - 5 * (it.role === "tab");
    return wanted && all(`${BUTTONS},a[href]`).filter(fits).sort((one, other) => cost(one) - cost(other))[0];
  };

  const commands = {
    pulse: () => ({ url: location.href, size: text().length, is_loading: document.readyState !== "complete", is_waiting: timers.size > 0, start: isBlank() ? "" : text().slice(0, 300) || "." }),
    view() {
      const forms = Map.groupBy(keyed(), ([, it]) => formOf(it));
      const senders = new Map(forms.keys().map((it) => [it, sendersOf(it)]));
      const clickable = (it) => ({ text: says(it), url: typeof it.href === "string" ? it.href : "", href: it.getAttribute("href") ?? "", is_shown: isShown(it), marks: marksNear(it) });
      return {
        url: location.href,
        text: text(),
        headings: all("h1,h2,h3").filter(isShown).slice(0, 5).map(says),
        is_blank: isBlank(),
        is_html: document.contentType.includes("html"),
        overlay: overlay(),
        errors,
        complaint,
        has_stored: hasStored || stored() !== storedBefore,
        links: all("a[href]:not([download],[href='#'],[href=''],[data-method],[data-turbo-method],[onclick^=return])").filter((it) => !isOff(it)).slice(0, 300).map(clickable),
        buttons: buttonsIn(document).filter((it) => says(it) && !isOff(it) && ![...senders.values()].flat().includes(it)).slice(0, 100).map(clickable),
        forms: [...forms].slice(0, 20).flatMap(([it, own]) => (senders.get(it).length ? senders.get(it).map(says) : [""])
          .map((button) => ({ fields: own.slice(0, 60).map(field), button }))),
      };
    },
    forget() {
      [errors, alerts, complaint, hasStored, storedBefore] = [[], [], "", false, stored()];
      return true;
    },
    jump(address) {
      history.pushState(null, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
      return true;
    },
    fill(key, value) {
      const it = keyed().get(key) ?? controls().find((each) => namesOf(each).some((name) => name.toLowerCase() === key.toLowerCase()));
      if (it?.matches(LISTS)) return press((filled = it)), "opened";
      if (it) enter((filled = it), value);
      return !!it;
    },
    choose(value) {
      const shown = all("[role=option],.ant-select-item-option").filter((it) => isShown(it) && it.offsetWidth && !isOff(it));
      const choice = shown.find((it, place) => [`#${place + 1}`, says(it)].includes(value));
      if (choice) press(choice);
      else filled.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
      return true;
    },
    click(wanted, about) {
      const it = target(wanted, about), last = filled;
      if (it ? isOff(it) : wanted || !last) return false;
      filled = null;
      // After our reply, which a navigation would cut off.
      later(() => ((clickedAt = last ? performance.now() : -Infinity), it ? press(it) : pressEnter(last)));
      return true;
    },
  };
  const { parse, stringify } = JSON;
  Object.defineProperty(window, "__vetrepo", { value: (name, given) => stringify(commands[name](...parse(given))) });
}
