
/** Tries the cases at the end of this file, and stops at the first that fails. */
final class CheckSolution {
    private static final int SECONDS = 30;

    private static volatile String input = "loading";
    private static volatile int done;

    public static void main(String[] words) throws InterruptedException {
        // A deep recursion needs more stack than the main thread has.
        new Thread(null, CheckSolution::tryAll, "solution", 64 << 20).start();
        for (int before = -1; before != done; Thread.sleep(1000 * SECONDS)) {
            before = done;
        }
        end(1, "Too slow on " + input);
    }

    private static void tryAll() {
        try {
            if (!StoneJudge.find($call$)) {
                end(1, "There is no function to check. Keep the starter's signature.");
            }
            // The forms of the answer that have been given wrongly.
            BitSet missed = new BitSet();
            for (String line : String.join("", CASES).split("\n")) {
                String[] fields = line.split("\\|");
                input = fields[0];
                String answer = StoneJudge.answer(input);
                ArrayList<String> expected = new ArrayList<>();
                for (int form = 1; form < fields.length; form++) {
                    if (!missed.get(form)) expected.add(fields[form]);
                    if (!answer.equals(fields[form])) missed.set(form);
                }
                if (!expected.contains(answer)) {
                    end(1, "Wrong on " + input + "\nYour answer:  " + answer
                        + "\nRight answer: " + String.join(" or ", expected));
                }
                done++;
            }
            end(0, "All " + done + " answers were right.");
        } catch (Throwable error) {
            error.printStackTrace();
            end(1, "Crashed on " + input);
        }
    }

    private static void end(int status, String verdict) {
        System.out.println("\n" + verdict);
        System.exit(status);
    }

    private static final String[] CASES = {
$cases$
    };
}
