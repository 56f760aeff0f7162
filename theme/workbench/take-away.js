// Writes the script of the file to take away: its cases, and all that it can
// say. src/drivers/mod.rs describes the script, and the loops that follow it.

/**
 * @typedef {object} Group What is said when one of its steps fails.
 * @property {number} seconds
 * @property {number} status
 * @property {string[]} wrong
 * @property {string[]} crashed
 * @property {string[]} slow
 */

/* global CodeText, Phrases, Problems, Programs */
/* exported TakeAway */
const TakeAway = (() => {
  const SECONDS_TO_LOAD = 10;
  const ANSWERS = ["Your answer:  {given}", "Right answer: {right}"];

  /** @type {(group: Group) => string} */
  const groupLine = ({ seconds, status, wrong, crashed, slow }) =>
    ["group", seconds, status, ...[wrong, crashed, slow].map((lines) => lines.join("\n"))].join(
      "|",
    );

  /** @type {(problem: Problem, test: Case, form: number) => string} */
  function caseLine(problem, test, form) {
    const input = Programs.line(test);
    const shown = Phrases.input(problem, test);
    const fields = ["case", JSON.stringify(test.answers[form]), input];
    // A short list is plain enough without its spaces.
    return (shown.replaceAll(" ", "") === input ? fields : [...fields, shown]).join("|");
  }

  /** @type {(check: Check) => Group} */
  function loading({ problem, name }) {
    const parameters = Phrases.names(problem.parameters, " and ");
    const none = "No case was tried.";
    return {
      seconds: SECONDS_TO_LOAD,
      status: 1,
      wrong: [
        `There is no function called \`${name}\` that takes just ${parameters}.`,
        `Keep the starter's name, parameters and types. ${none}`,
      ],
      crashed: [`Your code stopped before the first case. ${none}`],
      slow: [`Your code ran out of time before the first case. ${none}`],
    };
  }

  /** @type {(check: Check, test: Case, form: number) => Group} */
  function withinLimits(check, test, form) {
    const { common, problem } = check;
    const seconds = Math.round(check.seconds(test));
    const howFar = "It was right on every case before this one, and none after it was tried.";
    const late = `No answer on {input} within ${seconds} seconds.`;
    const { forms, names, numbers } = problem;
    const { meaning, type } = forms[form];
    // Check takes a number from any function, but here the signature decides.
    const otherForm =
      numbers.length > 0 && form !== numbers[0]
        ? [`(A function called \`${names.at(-1)}\` is checked for ${forms[numbers[0]].meaning}.)`]
        : [];
    const whySlow =
      test.marker?.story ?? "Check that each state is solved only once, and that every loop ends.";
    return {
      seconds,
      status: 1,
      wrong: [
        "Wrong on {input}.",
        ...ANSWERS,
        `It should be ${meaning}${type === "boolean" ? ", as a boolean" : ""}.`,
        ...otherForm,
        howFar,
      ],
      crashed: ["Crashed on {input}.", howFar],
      slow:
        test.size <= common.evidence.tiny
          ? [`Never ends. ${late}`, "Look for a loop that never ends.", howFar]
          : [`Too slow. ${late}`, whySlow, howFar],
    };
  }

  /** @type {(check: Check, test: Case, luck: Luck) => Group} */
  function whereBobCanWin(check, test, luck) {
    const { title, cases, forms, numbers } = check.problem;
    /** @param {string[]} what */
    const unproven = (...what) => [
      `Unproven. ${luck.why}, so passing those proves nothing.`,
      ...what,
      Phrases.realTest(check),
      `Have it return ${forms[numbers[0]].meaning}. Then take the file again.`,
      `It passed ${cases.length} cases within the limits of ${title}, and failed this one beyond them.`,
    ];
    const row = "On {input}, which the problem rules out,";
    return {
      seconds: Math.round(check.seconds(test)),
      status: 0,
      wrong: unproven(`${row} it is wrong about ${forms[0].meaning}.`, ...ANSWERS),
      crashed: unproven(`${row} it crashes.`),
      slow: unproven(`${row} it is too slow.`),
    };
  }

  /**
   * For a kind of input that the problem rules out. The verdict is settled by then.
   * @type {(check: Check, test: Case, kind: string, closing: string[]) => Group}
   */
  function beyondLimits(check, test, kind, closing) {
    /** @param {string[]} what */
    const note = (...what) => [Phrases.LESS_WELL, ...what, ...closing];
    return {
      seconds: Math.round(check.seconds(test)),
      status: 0,
      wrong: note(`With ${kind}, it gives {given}, not {right}, on {input}.`),
      crashed: note(`With ${kind}, it crashes on {input}.`),
      slow: note(`With ${kind}, it is too slow on {input}.`),
    };
  }

  /** @type {(check: Check) => number} The one form of the answer that the function's signature asks for. */
  function formOf(check) {
    const { problem, name } = check;
    const forms = Problems.forms(problem, problem.methods.includes(name));
    // A helper may have the same name, and more parameters.
    const head = String.raw`\b${name}\s*\((\s*self\s*,)?[^,()]*\)`;
    const declaresANumber = new RegExp(
      String.raw`\b(int|long)\s+${head}|${head}\s*->\s*(int|i32|i64)\b`,
    );
    const number = forms.find((form) => problem.forms[form].type === "number");
    return number !== undefined && CodeText.lineWith(check, declaresANumber) ? number : forms[0];
  }

  /** @type {(check: Check) => string[]} */
  function script(check) {
    const { problem, name } = check;
    const form = formOf(check);
    const luck = Problems.luck(problem, form);
    const closing = [
      luck
        ? Phrases.winnersNamed(problem, luck)
        : `It was checked for ${problem.forms[form].meaning}.`,
      Phrases.allRight(problem),
    ];
    const lines = [groupLine(loading(check)), `find|${name}`];

    let lastGroup = "";
    /** @type {(test: Case, group: Group) => void} */
    function add(test, group) {
      if (groupLine(group) !== lastGroup) lines.push((lastGroup = groupLine(group)));
      lines.push(caseLine(problem, test, form));
    }
    for (const test of problem.cases) add(test, withinLimits(check, test, form));
    if (luck) for (const test of problem.open) add(test, whereBobCanWin(check, test, luck));
    const kinds = Problems.beyond(problem, form);
    for (const { name: kind, cases } of kinds) {
      for (const test of cases) add(test, beyondLimits(check, test, kind, closing));
    }

    const passed = Phrases.rightBeyond(kinds.map((kind) => kind.name));
    return [...lines, `end|${[passed, ...closing].filter(Boolean).join("\n")}`];
  }

  return {
    script,

    /** @type {(check: Check) => string} The reader's code, the driver, the loop and its script. */
    file: (check) => Programs.takeAway(check, script(check)),
  };
})();
