// A stand-in for Compiler Explorer's API. It runs the real compilers, with the
// options that the service adds and within the limits that it sets.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { scratch } from "./support.js";

/** The service gives a build 20 seconds too, but does not share two cores with a browser. */
const LIMITS = {
  request: 1e6,
  output: 32 * 1024,
  reply: 31 * 1024,
  processors: 0.5,
  megabytes: 200,
  threads: 14,
  secondsToRun: 20,
  secondsToBuild: 120,
};
const JAVA = [
  "-Xss136K",
  "-XX:CICompilerCount=2",
  "-XX:-UseDynamicNumberOfGCThreads",
  "-XX:+UseSerialGC",
  "-XX:-UseDynamicNumberOfCompilerThreads",
];
const ENVIRONMENT = { ...process.env, ASAN_OPTIONS: "color=always", UBSAN_OPTIONS: "color=always" };
/** Before version 20, Java has one more thread than the service's has, unless it is told this. */
const NO_SWEEPER = "-XX:-MethodFlushing";
const TICKS_IN_A_SECOND = 100;

/** The service starts the first class, by its file's name, that has a `main`. */
function mainClass(folder) {
  const hasMain = (file) =>
    file.endsWith(".class") &&
    readFileSync(join(folder, file), "latin1").includes(
      "\x04main\x01\x00\x16([Ljava/lang/String;)V",
    );
  return readdirSync(folder).sort().find(hasMain)?.replace(".class", "") ?? "Main";
}

const COMPILERS = {
  g162: {
    file: "example.cpp",
    build: ["g++", "-g", "-o", "output.s", "-fdiagnostics-color=always"],
    run: () => ["./output.s"],
  },
  r1980: {
    file: "example.rs",
    build: [
      "rustc",
      "-C",
      "debuginfo=2",
      "-o",
      "output.s",
      "--crate-type",
      "bin",
      "--color=always",
    ],
    run: () => ["./output.s"],
  },
  java2501: {
    file: "example.java",
    build: ["javac", "-Xlint:all", "-encoding", "utf8"],
    run: (folder) => [
      "java",
      `-XX:MaxRAM=${LIMITS.megabytes}m`,
      ...JAVA,
      NO_SWEEPER,
      mainClass(folder),
      "-cp",
      folder,
    ],
  },
};

/** What a group of processes has of memory and threads, and has had of the processor. */
function usage(group) {
  const used = { megabytes: 0, threads: 0, seconds: 0 };
  for (const id of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      const fields = readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
      if (fields[2] !== group) continue;
      used.megabytes += fields[21] / 256;
      used.threads += fields[17];
      used.seconds += (fields[11] + fields[12]) / TICKS_IN_A_SECOND;
    } catch {
      // It has ended.
    }
  }
  return used;
}

/** Ends a program that is too large, and pauses one that has had more than its share of the processor. */
function holdToLimits(group, signal) {
  const start = performance.now();
  return setInterval(() => {
    const { megabytes, threads, seconds } = usage(group);
    if (megabytes > LIMITS.megabytes || threads > LIMITS.threads) return signal("SIGKILL");
    const share = (LIMITS.processors * (performance.now() - start)) / 1000;
    signal(seconds > share ? "SIGSTOP" : "SIGCONT");
  }, 50);
}

/** A line of output. If it starts with a place in a file, the service repeats the rest in a tag. */
function described(line) {
  const text = line.replace("\n", "");
  const place = /^\s*(?:<source>|[\w.]*\.[\w.]+):(\d+):?(\d*):?\s*(.*)/;
  const [, number, column, rest] = place.exec(stripVTControlCharacters(text)) ?? [];
  if (!number) return { text };
  return {
    text,
    tag: { line: +number, column: +column, text: rest, severity: 3, file: "example" },
  };
}

/** Runs a command, and describes that as the service does. Only the reader's program has `stdin`. */
async function execute([program, ...args], { folder, source, seconds, stdin }) {
  const child = spawn(program, args, { cwd: folder, detached: true, env: ENVIRONMENT });
  const result = { timedOut: false, truncated: false, stdout: "", stderr: "" };
  const signal = (name) =>
    child.exitCode === null && child.signalCode === null && process.kill(-child.pid, name);
  const kill = () => signal("SIGKILL");
  const timer = setTimeout(() => {
    result.timedOut = true;
    kill();
  }, seconds * 1000);
  const meter = stdin === undefined ? undefined : holdToLimits(child.pid, signal);
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (more) => {
      if (result.truncated) return;
      result[stream] += more;
      if (result[stream].length <= LIMITS.output) return;
      Object.assign(result, {
        truncated: true,
        [stream]: `${result[stream].slice(0, LIMITS.output)}\n[Truncated]`,
      });
      kill();
    });
  }
  // A program that has failed does not read the rest.
  child.stdin.on("error", () => {}).end(stdin);
  const [code] = await once(child, "close");
  clearTimeout(timer);
  clearInterval(meter);
  const masked = (all) => (stdin === undefined ? all.replaceAll(source, "<source>") : all);
  const lines = (all) => (masked(all).match(/.*\n|.+/g) ?? []).map(described);
  return {
    ...result,
    code: code ?? -1,
    stdout: lines(result.stdout),
    stderr: lines(result.stderr),
  };
}

let folders;

/** Builds `code` with the compiler `id`, and gives a way to run it on some input. */
export async function build(id, code, flags) {
  const compiler = COMPILERS[id];
  const folder = mkdtempSync(join((folders ??= scratch()), "build-"));
  const source = join(folder, compiler.file);
  writeFileSync(source, code);
  const command = [...compiler.build, ...flags.split(/\s+/).filter(Boolean), source];
  return {
    buildResult: await execute(command, { folder, source, seconds: LIMITS.secondsToBuild }),
    run: (stdin) =>
      execute(compiler.run(folder), { folder, source, seconds: LIMITS.secondsToRun, stdin }),
  };
}

/** The service keeps each build and each run, by all that was asked for. */
const [builds, runs] = [new Map(), new Map()];

/** What `make` gives, or gave before for the same `key`. */
function cached(cache, key, make) {
  const text = JSON.stringify(key);
  if (!cache.has(text)) cache.set(text, make());
  return cache.get(text);
}

/** Handles `POST /api/compiler/ID/compile`. */
export async function compilerExplorer(request, response) {
  const id = /^\/api\/compiler\/(\w+)\/compile$/.exec(request.url)?.[1];
  if (!COMPILERS[id]) return response.writeHead(404).end("Not Found");
  const body = await text(request);
  if (body.length > LIMITS.request) return response.writeHead(413).end();
  const { source, options, bypassCache } = JSON.parse(body);
  const { userArguments, executeParameters, compilerOptions, filters } = options;

  const key = [id, source, userArguments];
  const { buildResult, run } = await cached(builds, key, () => build(...key));
  const didExecute = buildResult.code === 0 && compilerOptions.executorRequest && filters.execute;
  let result = { code: -1, timedOut: false, stdout: [], stderr: [{ text: "Build failed" }] };
  if (didExecute) {
    const { stdin } = executeParameters;
    result = await (bypassCache ? run(stdin) : cached(runs, [...key, stdin], () => run(stdin)));
  }

  const reply = JSON.stringify({ ...result, didExecute, buildResult });
  // The service would keep the page waiting first.
  if (Buffer.byteLength(reply) > LIMITS.reply) return response.writeHead(408).end();
  response.writeHead(200, { "content-type": "application/json" }).end(reply);
}
