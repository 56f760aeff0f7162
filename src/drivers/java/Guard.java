
/**
 * The guard: runs the driver in a thread, stops when that is late, and passes on its reports with
 * the start of what was printed. The service runs the class with a main whose name sorts first.
 * It allows 14 threads, of which Java itself takes 13.
 */
final class AAStoneJudgeGuard extends OutputStream {
    private static final int PRINTED_IN_A_CALL = 1000, PRINTED_IN_ALL = 6000, ERROR_TEXT = 4000;
    /** To report a full stack, Java needs five times its size. The service allows 200 MB. */
    private static final long STACK = 24 << 20;

    private final PrintStream output = System.out;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private int quoted;
    /** When the current call began. */
    private volatile long began = System.currentTimeMillis();

    public static void main(String[] words) throws Exception {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        String[] limits = lines.readLine().split(" ");
        AAStoneJudgeGuard guard = new AAStoneJudgeGuard();
        long forACall = Long.parseLong(limits[0]), end = guard.began + Long.parseLong(limits[1]);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(guard, true, "UTF-8"));
        System.setErr(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> guard.stop("ended by System.exit")));
        new Thread(null, () -> guard.serve(lines), "solution", STACK).start();
        while (true) {
            Thread.sleep(20);
            long now = System.currentTimeMillis();
            if (now > guard.began + forACall) guard.stop("late call");
            if (now > end) guard.stop("late total");
        }
    }

    private void serve(BufferedReader lines) {
        try {
            if (!StoneJudge.find($call$)) stop("absent");
            report("ready " + StoneJudge.method.getName());
            for (String line; (line = lines.readLine()) != null; ) {
                report(StoneJudge.report(line));
            }
            Runtime.getRuntime().halt(0);
        } catch (Throwable error) {
            StringWriter trace = new StringWriter();
            error.printStackTrace(new PrintWriter(trace));
            String text = trace.toString();
            stop("error\n" + text.substring(0, Math.min(text.length(), ERROR_TEXT)));
        }
    }

    @Override
    public void write(int letter) {
        if (printed.size() < PRINTED_IN_A_CALL) printed.write(letter);
    }

    private synchronized void report(String text) {
        byte[] bytes = printed.toByteArray();
        if (bytes.length > 0 && quoted < PRINTED_IN_ALL) {
            output.write(bytes, 0, bytes.length);
            if (bytes[bytes.length - 1] != '\n') output.println();
            quoted += bytes.length + 1;
        }
        printed.reset();
        output.println("@judge " + text);
        output.flush();
        began = System.currentTimeMillis();
    }

    /** Makes the last report, for which what was printed is always quoted. */
    private synchronized void stop(String text) {
        quoted = 0;
        report(text);
        Runtime.getRuntime().halt(0);
    }
}
