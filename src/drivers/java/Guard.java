
/**
 * The guard: runs the driver in a thread, stops when that is late, and passes on its reports with
 * the start of what was printed. The service runs the class with a main whose name sorts first.
 * It allows 14 threads, of which Java itself takes 13.
 */
final class AAStoneJudgeGuard extends OutputStream {
    private static final int PRINTED_IN_A_CALL = 1200, PRINTED_IN_ALL = 4000;
    private static final int REPORT = 4000, IN_ALL = 21000;
    /** To report a full stack, Java needs five times its size. The service allows 200 MB. */
    private static final long STACK = 24 << 20;

    private final PrintStream output = System.out;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    /** How many bytes have been sent, and how many of those were printed by the reader. */
    private int sent, quoted;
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
                if (sent > IN_ALL) stop("full");
                report(StoneJudge.report(line));
            }
            Runtime.getRuntime().halt(0);
        } catch (Throwable error) {
            StringWriter trace = new StringWriter();
            error.printStackTrace(new PrintWriter(trace));
            stop("error\n" + trace);
        }
    }

    @Override
    public void write(int letter) {
        if (printed.size() < PRINTED_IN_A_CALL) printed.write(letter);
    }

    /** Sends the start of the text as a field of about `most` bytes, and gives its size. */
    private int send(String name, byte[] text, int most) {
        if (text.length == 0) return 0;
        StringBuilder field = new StringBuilder(name);
        for (int i = 0; i < text.length && field.length() < most; i++) {
            int letter = text[i] & 0xff;
            if (letter > ' ' && letter <= '~' && "%&+\"\\".indexOf(letter) < 0) {
                field.append((char) letter);
            } else if (letter == ' ') {
                field.append('+');
            } else {
                field.append(letter < 16 ? "%0" : "%").append(Integer.toHexString(letter));
            }
        }
        output.print(field);
        output.flush();
        sent += field.length();
        return field.length();
    }

    private synchronized void report(String text) {
        if (quoted < PRINTED_IN_ALL) {
            quoted += send("&p=", printed.toByteArray(), PRINTED_IN_A_CALL);
        }
        printed.reset();
        send("&r=", text.getBytes(java.nio.charset.StandardCharsets.UTF_8), REPORT);
        began = System.currentTimeMillis();
    }

    /** Makes the last report, for which what was printed is always quoted. */
    private synchronized void stop(String text) {
        quoted = 0;
        report(text);
        Runtime.getRuntime().halt(0);
    }
}
