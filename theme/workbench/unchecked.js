// The verdicts on code whose answers could not be had.

/* global ErrorText, Hints, Parts, Phrases, Python2 */
/* exported Unchecked */
const Unchecked = (() => {
  /** @type {(cause: string) => Verdict} For what the reader could not help. */
  function notTheirFault(cause) {
    const verdict = Parts.verdict(
      "unchecked",
      `${cause} That says nothing about your code.`,
      "You can try again, or take the file that checks itself, below.",
    );
    return { ...verdict, leadsToTheFile: true };
  }

  /** @type {(check: Check, errors: string) => Verdict} */
  function unbuilt(check, errors) {
    const otherLanguage = Hints.ofLanguage(check);
    const outside = Hints.ofCodeOutsideAClass(check);
    // From version 25, Java takes such a file as one class, and finds the fault in our part of it.
    if (outside && !otherLanguage) {
      return { ...Parts.verdict("unbuilt", outside.hint), line: outside.line };
    }
    const { text, line } = ErrorText.ofBuild(errors, check.code);
    const hint = otherLanguage ?? Hints.ofBuild(check, text, line);
    return { ...Parts.verdict("unbuilt", hint, Parts.quoted(text)), line };
  }

  /** @type {(check: Check) => Verdict} */
  function absent({ problem }) {
    const names = Phrases.names(problem.names, " or ");
    const parameters = Phrases.names(problem.parameters, " and ");
    return Parts.verdict(
      "unchecked",
      `There is no function called ${names} that takes just ${parameters}.`,
      "Keep the starter's name, parameters and types, and in a C++ class keep it `public`. If your recursion needs more parameters, make it a second function.",
    );
  }

  /** @type {(check: Check, cause: string, test: Case | undefined) => Verdict} */
  function killed({ problem }, cause, test) {
    const verdict = Parts.verdict(
      "unchecked",
      `Your code was stopped ${test ? `on ${Phrases.input(problem, test)}` : "before the first case"}. ${cause}`,
      "Look for a table that is larger than it need be, or a loop that adds to a list for ever. The file to take away, below, has no such limit.",
    );
    return { ...verdict, leadsToTheFile: true };
  }

  /** @type {(check: Check, result: {reply: Reply, test?: Case}) => Verdict | undefined} For a reply that is neither right nor wrong. */
  function ofResult(check, { reply: { kind, detail }, test }) {
    if (kind === "killed") return killed(check, detail, test);
    if (kind === "lost") return notTheirFault(detail);
    if (kind === "unbuilt") return unbuilt(check, detail);
    if (kind === "absent") return absent(check);
    if (kind === "error") return Python2.verdict(check, detail);
    if (kind !== "missing") return undefined;
    return Parts.verdict(
      "unchecked",
      `It needs \`${detail}\`, but this book supplies no outside library. No exercise needs one.`,
    );
  }

  /** @type {(check: Check, reply: Reply) => Verdict} For code that failed before its first case. */
  function unloaded(check, reply) {
    const printed = Parts.ofPrinted("Until then", reply);
    if (reply.kind === "late") {
      return Parts.verdict(
        "unchecked",
        "Your code ran out of time before the first case. Look for a loop, or a slow call, outside your function.",
        printed,
      );
    }
    const otherLanguage = Hints.ofLanguage(check);
    const { text, line, isPastTheEnd } = ErrorText.ofRun(reply.detail, check.code);
    if (!otherLanguage && isPastTheEnd && text.includes("SyntaxError")) {
      return Parts.verdict("unchecked", `Your code ends too soon. ${Hints.UNCLOSED}.`);
    }
    const cause = otherLanguage ?? "Your code stopped before the first case.";
    return { ...Parts.verdict("unchecked", cause, Parts.quoted(text), printed), line };
  }

  return { notTheirFault, ofResult, unloaded };
})();
