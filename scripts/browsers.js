// Finds, installs and starts the browsers for tests and benchmarks, and what else the tests run.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { output, run, stop, which } from "./shell.js";

/** These keep Chromium from making requests of its own, so a test touches nothing but the page. */
export const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

const canUseApt = () => process.getuid?.() === 0 && existsSync("/etc/debian_version");

/** @param {string[]} packages */
function installWithApt(packages) {
  console.log(`Installing ${packages.join(", ")} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...packages], { env });
}

/**
 * @param {string[]} names
 * @param {string[]} usualPaths where the browser is installed if it is not on the search path
 */
const installed = (names, usualPaths) => which(names) ?? usualPaths.find(existsSync);

/**
 * Where Windows installs a program, for all users or for one.
 * @param {string} program
 */
const onWindows = (program) =>
  ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].flatMap((name) => {
    const folder = process.env[name];
    return folder ? [join(folder, program)] : [];
  });

export function chromiumPath() {
  const find = () =>
    process.env.CHROME_BIN ??
    installed(
      ["chromium", "chromium-browser", "google-chrome"],
      [
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        ...onWindows("Google/Chrome/Application/chrome.exe"),
        chromium.executablePath(),
      ],
    );
  if (!find() && canUseApt()) {
    installWithApt(["chromium"]);
  } else if (!find()) {
    console.log(`Installing Playwright's Chromium as ${chromium.executablePath()}`);
    run("npx", ["playwright-core", "install", "--no-shell", "chromium"]);
  }
  return find() ?? stop("Install Chromium or Chrome, or set CHROME_BIN.");
}

export function firefoxPath() {
  const find = () =>
    process.env.FIREFOX_BIN ??
    installed(
      ["firefox", "firefox-esr"],
      [
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        ...onWindows("Mozilla Firefox/firefox.exe"),
      ],
    );
  if (!find() && canUseApt()) installWithApt(["firefox-esr"]);
  return find() ?? stop("Install Firefox, or set FIREFOX_BIN.");
}

/** Safari's engine, as Linux distributions build it. */
export const HAS_WEBKIT_GTK = process.platform === "linux";

/** WebKitGTK cannot run without a display, so its driver is started on a virtual one. */
export function webkitDriverCommand() {
  const isInstalled = () => ["WebKitWebDriver", "xvfb-run"].every((name) => which([name]));
  if (!isInstalled() && canUseApt()) installWithApt(["webkit2gtk-driver", "xvfb", "xauth"]);
  if (!isInstalled()) stop("Install WebKitWebDriver (webkit2gtk-driver) and xvfb-run (xvfb).");
  return ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x900x24", "WebKitWebDriver"];
}

/**
 * The test script and the judges' programs are Python. This is the interpreter itself, since a
 * version manager's wrapper takes many times as long to start.
 */
export function pythonPath() {
  if (!which(["python3"]) && canUseApt()) installWithApt(["python3"]);
  const python = which(["python3", "python"]) ?? stop("Install Python 3.");
  return output(python, ["-c", "import sys; print(sys.executable)"]) || python;
}

/** Layout tests in Korean need its glyphs, which a bare Debian lacks. */
export function ensureKoreanFont() {
  // macOS and Windows come with one.
  const hasFont = () => process.platform !== "linux" || output("fc-list", [":lang=ko"]) !== "";
  if (!hasFont() && canUseApt()) installWithApt(["fontconfig", "fonts-noto-cjk"]);
  if (!hasFont()) stop("Install fontconfig and a Korean font, such as Noto Sans CJK.");
}

export function launchChromium() {
  return chromium.launch({ executablePath: chromiumPath(), args: QUIET });
}
