import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import which from "which";

/** Without these, Chromium itself calls Google. */
const OFF_THE_NETWORK = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND",
];

export function startChromium() {
  const executablePath = which.sync("chromium", { nothrow: true });
  if (!executablePath) throw new Error("This needs chromium on PATH.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--no-first-run", ...OFF_THE_NETWORK] });
}

/** Opens a file. `mishaps` gathers each request for anything else, each error, and whatever the page's policy blocks. */
export async function openFile(browser, file: string, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  const url = pathToFileURL(file).href;
  const mishaps: string[] = [];
  page.on("request", (request) => request.url().split("#")[0] === url || mishaps.push(request.url()));
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("console", (message) => mishaps.push(message.text()));
  await page.goto(url);
  return { page, mishaps };
}
