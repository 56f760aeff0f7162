// Builds and runs a file to take away, by the commands that the page shows.
import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./support.js";

/** The wait is only so that a file that hangs fails its test. */
const MILLISECONDS = 120_000;
const folders = scratch();

/** Builds `text`, and gives a way to run it with more in its environment. */
export async function buildFile({ file, commands }, text) {
  const cwd = mkdtempSync(join(folders, "file-"));
  writeFileSync(join(cwd, file), text);
  const run = (command, more) =>
    new Promise((resolve) => {
      const options = { cwd, env: { ...process.env, ...more }, timeout: MILLISECONDS };
      exec(command, options, (error, stdout, stderr) =>
        resolve({ status: error ? error.code : 0, stdout, stderr }),
      );
    });
  for (const command of commands.slice(0, -1)) {
    assert.deepEqual(await run(command), { status: 0, stdout: "", stderr: "" });
  }
  return (more) => run(commands.at(-1), more);
}
