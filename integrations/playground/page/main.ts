// The page's entry. An edit is kept as a draft and goes to the worker, whose replies fill the problems and the output.

import type { Example, Request } from "../protocol.ts";
import { byId } from "./dom.ts";
import { OutputPane } from "./output-pane.ts";
import { showProblems, showStatus } from "./problems.ts";
import { Runner } from "./runner.ts";
import { share } from "./share.ts";
import { Shelf } from "./shelf.ts";
import { Sources } from "./sources.ts";

/** Filled in when the page is bundled. */
declare const EXAMPLES: readonly Example[];

/** A word that is half typed is not worth an error. */
const TYPING_MILLISECONDS = 200;

/** Replies to any other are out of date. */
let latest: Request | undefined;
let typing: number | undefined;

const sources = new Sources(() => {
  shelf.keep(sources.work);
  refresh(TYPING_MILLISECONDS);
});

const output = new OutputPane(sources, () => refresh());

const shelf = new Shelf(EXAMPLES, (work) => {
  sources.open(work);
  output.clear();
  showProblems([], sources);
  showStatus("waiting", "Compiling…");
  refresh();
});

const runner = new Runner({
  replied(reply, request) {
    if (reply.kind === "ready") return output.offer(reply.formats);
    if (request !== latest) return;
    if (reply.kind === "problems") return showProblems(reply.problems, sources);
    output.show(reply.output);
    setBusy(false);
  },
  isSlow() {
    byId("slow").hidden = false;
  },
  stopped(reason) {
    showProblems([], sources);
    showStatus("error", reason);
    output.show({ kind: "blocked", notes: ["The compile did not finish."] });
    setBusy(false);
  },
});

function refresh(delay = 0): void {
  const request = (latest = { work: sources.work, ...output.choice });
  setBusy(true);
  clearTimeout(typing);
  typing = setTimeout(() => runner.ask(request), delay);
}

function setBusy(isBusy: boolean): void {
  byId("result").ariaBusy = String(isBusy);
  if (!isBusy) byId("slow").hidden = true;
}

byId("share").onclick = () => share(sources.work);
byId("stop").onclick = () => runner.stop("Stopped. An edit tries again.");
void shelf.follow();
