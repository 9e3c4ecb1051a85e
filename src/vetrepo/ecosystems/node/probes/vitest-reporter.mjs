// Vitest 3 replaced the reporter's hooks, and kept the tree of tasks behind them. This reads the tree from either set.
import { createRequire } from "module";

const events = createRequire(import.meta.url)("./events.js");
const OUTCOMES = { pass: "passed", fail: "failed" };

const errorsOf = ({ result }) =>
  (result ? result.errors || [result.error] : []).filter(Boolean).map(events.describe).join("\n");
const parentOf = (task) => (task.suite && !task.suite.filepath ? task.suite : null);
const nameOf = (task) => (parentOf(task) ? `${nameOf(task.suite)} > ${task.name}` : task.name);
const isOver = (task) => task.result && !["run", "queued"].includes(task.result.state);

export default class Reporter {
  constructor() {
    this.reported = new Set();
  }

  onInit(vitest) {
    this.vitest = vitest;
    for (const project of [vitest, ...(vitest.projects || [])]) project.config.bail = 0;
  }

  onTaskUpdate(updates) {
    for (const [id] of updates) this.update(this.vitest.state.idMap.get(id));
  }

  onTestModuleQueued({ task }) {
    events.begin(task.filepath);
  }

  onTestCaseReady({ task }) {
    this.update(task);
  }

  onTestCaseResult({ task }) {
    this.update(task);
  }

  onTestModuleEnd({ task }) {
    this.update(task);
  }

  onFinished() {
    this.onTestRunEnd();
  }

  onTestRunEnd() {
    for (const file of this.vitest.state.getFiles()) this.finish(file);
    events.done();
  }

  update(task) {
    if (!task || this.reported.has(task.id)) return;
    if (task.filepath) return isOver(task) ? this.finish(task) : events.begin(task.filepath);
    if (task.tasks) return;
    if (isOver(task)) this.report(task, task.file.filepath, "");
    else events.begin(task.file.filepath, nameOf(task));
  }

  finish(file) {
    if (this.reported.has(file.id)) return;
    const problem = errorsOf(file);
    if (problem && !file.tasks.length && !/No test suite found/.test(problem)) events.unloaded(file.filepath, problem);
    this.report(file, file.filepath, "");
    events.fileDone(file.filepath);
  }

  // Vitest calls a test skipped when its `beforeAll` failed.
  report(task, file, failedHook) {
    if (task.tasks) {
      this.reported.add(task.id);
      const problem = /^Error: No test found/.test(errorsOf(task)) ? "" : errorsOf(task);
      return task.tasks.forEach((inner) => this.report(inner, file, problem || failedHook));
    }
    const outcome = OUTCOMES[task.result && task.result.state];
    if (this.reported.has(task.id) || (!outcome && !this.reported.has(task.file.id))) return;
    this.reported.add(task.id);
    events.end(
      file,
      nameOf(task),
      outcome || (failedHook ? "error" : "skipped"),
      errorsOf(task) || (outcome ? "" : failedHook),
    );
  }
}
