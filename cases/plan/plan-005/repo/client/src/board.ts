import { points } from "./points";

const team = new URLSearchParams(location.search).get("team");
const form = document.querySelector("form")!;
let typingSince = Date.now();

form.addEventListener("focusin", () => (typingSince = Date.now()));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const reply = await fetch(`/teams/${team}/answer`, { method: "POST", body: new FormData(form) });
  const { correct } = await reply.json();
  form.querySelector("output")!.value = `+${points(correct, (Date.now() - typingSince) / 1000)}`;
});

setInterval(async () => {
  const board: { name: string; points: number }[] = await (await fetch("/scoreboard")).json();
  document.querySelector("pre")!.textContent = board.map((row) => `${row.points} ${row.name}`).join("\n");
}, 500);
