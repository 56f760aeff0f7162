
/** Follows the script at the end of this file, and stops at the first step that fails. */
final class CheckSolution {
    private static final PrintStream OUTPUT = System.out;

    private static volatile String[] group, step;
    private static volatile long deadline = Long.MAX_VALUE;

    public static void main(String[] words) throws InterruptedException {
        // This runs only if the reader's code exits.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> fail(group[4], "")));
        // A deep recursion needs more stack than the main thread has.
        new Thread(null, CheckSolution::followScript, "solution", 64 << 20).start();
        while (System.currentTimeMillis() < deadline) {
            Thread.sleep(20);
        }
        fail(group[5], "");
    }

    private static void followScript() {
        for (String line : SCRIPT) {
            String[] fields = line.split("\\|");
            if (fields[0].equals("group")) {
                group = fields;
                continue;
            }
            if (fields[0].equals("end")) end(0, fields[1]);
            step = fields;
            deadline = System.currentTimeMillis() + 1000L * Integer.parseInt(group[1]);
            try {
                String given = step[0].equals("find") ? nameFound() : StoneJudge.answer(step[2]);
                if (!given.equals(step[1])) fail(group[3], given);
            } catch (Throwable error) {
                printStartOf(error);
                fail(group[4], "");
            }
        }
    }

    private static String nameFound() {
        return StoneJudge.find($call$) ? StoneJudge.method.getName() : "";
    }

    /** An endless recursion leaves a thousand calls, which would scroll the message away. */
    private static void printStartOf(Throwable error) {
        StackTraceElement[] calls = error.getStackTrace();
        error.setStackTrace(Arrays.copyOf(calls, Math.min(calls.length, 6)));
        error.printStackTrace();
    }

    private static void fail(String words, String given) {
        end(Integer.parseInt(group[2]), words.replace("{right}", step[1])
            .replace("{input}", step[step.length - 1]).replace("{given}", given));
    }

    private static void end(int status, String words) {
        // The reader's code may still be printing.
        synchronized (OUTPUT) {
            OUTPUT.println("\n" + words);
            Runtime.getRuntime().halt(status);
        }
    }

    private static final String[] SCRIPT = {
$script$
    };
}
