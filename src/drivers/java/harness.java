import java.util.*;
import java.util.function.*;
import java.util.stream.*;

// The reader's code goes here.

/** Checks the code above on the cases below, and prints a verdict. */
final class Harness {
  /** The lines before this one are the code that is checked. */
  static final int START = new Throwable().getStackTrace()[0].getLineNumber();

  /** A column is believed once it has matched this many answers. */
  static final int SURE = 30;

  /** The most characters that are quoted. */
  static final int KEPT = 1000;

  /** One way to answer the cases: a right one, or a known mistake. */
  static final class Column {
    final int reading;
    final String meaning, key;

    Column(String[] row) {
      reading = Integer.parseInt(row[1]);
      meaning = row[2];
      key = row[3];
    }
  }

  /** An input, what to say if it fails, and each column's answer. */
  static final class Case {
    final String arguments, shown, seconds, reached, slow, deep, hint, lesson;
    final String[] answers;

    Case(String[] row) {
      arguments = row[1];
      shown = row[2].isEmpty() ? row[1] : row[2];
      seconds = row[3];
      reached = row[4];
      slow = row[5];
      deep = row[6];
      hint = row[7];
      lesson = row[8];
      answers = row[9].split(" ");
    }
  }

  static String clip(String text, int most) {
    return text.length() <= most ? text : text.substring(0, most) + "...";
  }

  static String quote(String text) {
    String kept = clip(text.replace("\r", ""), KEPT).replaceAll("\n+$", "");
    return "    " + kept.replace("\n", "\n    ");
  }

  static boolean isNumber(String answer) {
    return answer.matches("-?\\d+");
  }

  /** The answers so far, and the verdict that they lead to. */
  static final class Trial {
    final String book;
    final Map<String, String> texts = new HashMap<>();
    final List<Column> columns = new ArrayList<>();
    final List<Case> cases = new ArrayList<>();
    final List<Integer> streaks = new ArrayList<>();
    final List<String> answers = new ArrayList<>();
    final List<String> prints = new ArrayList<>();

    Trial(String[] data) {
      book = data[0];
      for (int at = 1; at < data.length; at++) {
        String[] row = data[at].split("\\|", -1);
        if (row[0].equals("say")) texts.put(row[1], row[2]);
        if (row[0].equals("column")) columns.add(new Column(row));
        if (row[0].equals("case")) cases.add(new Case(row));
      }
      streaks.addAll(Collections.nCopies(columns.size(), 0));
    }

    /** Whether there is a next case, with a column that may match it. */
    boolean goesOn() {
      int done = answers.size();
      if (done == cases.size()) return false;
      return streaks.subList(0, cases.get(done).answers.length).contains(done);
    }

    void add(String answer, String printed) {
      int done = answers.size();
      for (int column = 0; column < cases.get(done).answers.length; column++) {
        String expected = cases.get(done).answers[column];
        if (expected.equals("=")) expected = answers.get(done - 1);
        boolean matches = expected.equals("?") || expected.equals(answer);
        if (streaks.get(column) == done && matches) streaks.set(column, done + 1);
      }
      answers.add(answer);
      prints.add(printed);
    }

    String fill(String text, Map<String, String> blanks) {
      String[] pieces = text.split("\\$", -1);
      for (int at = 1; at < pieces.length; at += 2) {
        pieces[at] = pieces[at].equals("book") ? book : blanks.get(pieces[at]);
      }
      return String.join("", pieces);
    }

    String say(String key, Case test, String printed, Map<String, String> own) {
      Map<String, String> blanks = new HashMap<>(own);
      blanks.put("input", test.shown);
      blanks.put("seconds", test.seconds);
      blanks.put("reached", test.reached);
      blanks.put("text", quote(printed));
      blanks.put("printed", printed.isEmpty() ? "" : fill(texts.get("printed"), blanks));
      return fill(texts.get(key), blanks);
    }

    /** The right column that the answers are to be held to. */
    int reading(int best) {
      if (streaks.get(best) >= Math.min(SURE, answers.size())) {
        return columns.get(best).reading;
      }
      for (int column = 0; column < columns.size(); column++) {
        boolean isAlike = isNumber(cases.get(0).answers[column]) == isNumber(answers.get(0));
        if (!columns.get(column).meaning.isEmpty() && isAlike) return column;
      }
      return 0;
    }

    /** The verdict, if the next case ends as the text `stop` describes. */
    String verdict(String stop, String printed, String error) {
      int done = answers.size();
      int best = streaks.indexOf(Collections.max(streaks));
      int reading = reading(best);
      int failed = streaks.get(reading);
      if (failed == cases.size()) return fill(texts.get(columns.get(reading).key), Map.of());
      Case test = cases.get(failed);
      if (failed == done) return say(stop, test, printed, Map.of("error", quote(error)));
      String yours = answers.get(failed);
      String hint = yours.equals("nothing") ? "nothing" : test.hint;
      if (streaks.get(best) == done && done >= SURE) hint = columns.get(best).key;
      Map<String, String> blanks =
          Map.of(
              "yours", clip(yours, 60).replace("\n", " "),
              "right", test.answers[reading],
              "meaning", columns.get(reading).meaning,
              "hint", fill(texts.get(hint), Map.of()),
              "lesson", fill(test.lesson, Map.of()));
      return say("wrong", test, prints.get(failed), blanks);
    }
  }

  /** Keeps the start of what is printed. */
  static final class Printed extends java.io.ByteArrayOutputStream {
    @Override
    public void write(byte[] bytes, int start, int length) {
      if (size() <= 4 * KEPT) super.write(bytes, start, length);
    }
  }

  /** The first method of Solution with one of these names and `count` parameters. */
  static java.lang.reflect.Method find(List<String> names, int count) {
    try {
      for (String name : names) {
        for (var method : Class.forName("Solution").getDeclaredMethods()) {
          if (method.getName().equals(name) && method.getParameterCount() == count) return method;
        }
      }
      return null;
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  /** One argument, of the type that the method wants. */
  static Object read(String text, Class<?> type) {
    if (text.startsWith("\"")) return text.replace("\"", "");
    if (!text.startsWith("[")) return Integer.valueOf(text);
    String[] items = text.substring(1, text.length() - 1).split(", ");
    IntStream numbers = Arrays.stream(items).mapToInt(Integer::parseInt);
    if (type == long[].class) return numbers.asLongStream().toArray();
    if (!type.isArray()) return new ArrayList<>(numbers.boxed().collect(Collectors.toList()));
    return numbers.toArray();
  }

  /** The method's answer, as the cases would spell it. */
  static String call(java.lang.reflect.Method method, String[] texts) throws Exception {
    Object[] arguments = new Object[texts.length];
    Arrays.setAll(arguments, at -> read(texts[at], method.getParameterTypes()[at]));
    var constructor = method.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    method.setAccessible(true);
    Object answer = method.invoke(constructor.newInstance(), arguments);
    if (answer instanceof String) return "\"" + answer + "\"";
    return answer == null ? "nothing" : answer.toString().replaceAll("\\.0$", "");
  }

  /** An error's message, after the line of the code that threw it. */
  static String describe(Throwable error) {
    for (StackTraceElement frame : error.getStackTrace()) {
      if (frame.getModuleName() == null && frame.getLineNumber() < START) {
        return "Line " + frame.getLineNumber() + ": " + error;
      }
    }
    return error.toString();
  }

  /** Tries the next case, and returns the verdict if that ends the trial. */
  static String step(List<String> names, Trial trial) throws InterruptedException {
    Case test = trial.cases.get(trial.answers.size());
    String[] arguments = test.arguments.split("(?<=]), ");
    Printed printed = new Printed();
    System.setOut(new java.io.PrintStream(printed, true));
    System.setErr(System.out);
    var task =
        new java.util.concurrent.FutureTask<String>(
            () -> {
              var method = find(names, arguments.length);
              return method == null ? null : call(method, arguments);
            });
    new Thread(null, task, "solution", 16 << 20).start();
    try {
      String answer = task.get(Long.parseLong(test.seconds), java.util.concurrent.TimeUnit.SECONDS);
      if (answer == null) return trial.verdict("missing", "", "");
      trial.add(answer, printed.toString());
      return null;
    } catch (java.util.concurrent.TimeoutException late) {
      return trial.verdict(test.slow, "", "");
    } catch (java.util.concurrent.ExecutionException wrapper) {
      Throwable error = wrapper;
      while (error.getCause() != null) error = error.getCause();
      String stop = error instanceof StackOverflowError ? test.deep : "crash";
      return trial.verdict(stop, printed.toString(), describe(error));
    }
  }

  /** Prints the verdict on the method of one of these names. */
  static void check(List<String> names, String[] data) throws InterruptedException {
    var screen = System.out;
    Trial trial = new Trial(data);
    String verdict = null;
    while (verdict == null && trial.goesOn()) verdict = step(names, trial);
    screen.println("\n" + (verdict == null ? trial.verdict("", "", "") : verdict));
    System.exit(0);
  }
}
