
/** The driver for Java: finds the reader's method, and calls it on each input. */
final class StoneJudge {
    /** The types in which an argument can be given. */
    private static final java.util.List<Class<?>> TYPES = Arrays.asList(
        int[].class, long[].class, java.util.List.class, int.class, long.class, String.class);

    /** For each slot, how often it was filled during this call. */
    private static final Map<Integer, Integer> COUNTS = new HashMap<>();
    /** For each slot, what it was filled with last. */
    private static final Map<Integer, Object> VALUES = new HashMap<>();

    /** The reader's method, once it is found. */
    static java.lang.reflect.Method method;

    private StoneJudge() {}

    /** Serves the judge, which gives the arguments of {@link #find}. */
    public static void main(String[] words) throws IOException {
        PrintStream judge = System.err;
        if (!find(words[0], Integer.parseInt(words[1]), words[2])) {
            judge.println("\n@judge absent");
            return;
        }
        System.out.println("\n@judge ready");
        judge.println("\n@judge ready");
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = lines.readLine()) != null; ) {
            try {
                judge.println("\n@judge " + report(line));
            } catch (Throwable error) {
                error.printStackTrace(judge);
                System.exit(1);
            }
        }
    }

    /** Looks in each of these classes, which have spaces between them. */
    static boolean find(String owners, int arity, String... names) {
        for (String owner : owners.split(" ")) {
            if (findIn(owner, arity, names)) return true;
        }
        return false;
    }

    /** Looks for the first of these methods that takes just the input. */
    private static boolean findIn(String owner, int arity, String[] names) {
        java.lang.reflect.Method[] methods;
        try {
            methods = Class.forName(owner).getDeclaredMethods();
        } catch (ClassNotFoundException absent) {
            return false;
        }
        for (String name : names) {
            for (java.lang.reflect.Method candidate : methods) {
                Class<?>[] takes = candidate.getParameterTypes();
                if (candidate.getName().equals(name) && takes.length == arity
                        && TYPES.containsAll(Arrays.asList(takes))) {
                    method = candidate;
                    method.setAccessible(true);
                    return true;
                }
            }
        }
        return false;
    }

    /** The report of a call on this input. */
    static String report(String input) throws Throwable {
        COUNTS.clear();
        long start = System.nanoTime();
        String answer = answer(input);
        StringBuilder text = new StringBuilder((System.nanoTime() - start) / 1_000_000 + " ");
        for (int slot : COUNTS.keySet()) {
            text.append(slot + ":" + COUNTS.get(slot) + ":" + VALUES.get(slot) + " ");
        }
        return text + "=" + answer;
    }

    /** The answer to this input, from a new object, as a report spells it. */
    static String answer(String input) throws Throwable {
        String[] texts = input.split("\t");
        Object[] arguments = new Object[texts.length];
        for (int i = 0; i < texts.length; i++) {
            arguments[i] = parse(texts[i], method.getParameterTypes()[i]);
        }
        try {
            Object answer = method.invoke(fresh(), arguments);
            String text = answer instanceof String ? "\"" + answer + "\"" : "" + answer;
            if (answer instanceof Double && (Double) answer % 1 == 0) {
                text = "" + ((Double) answer).longValue();
            }
            return text.substring(0, Math.min(text.length(), 200)).replace('\n', ' ');
        } catch (java.lang.reflect.InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static Object fresh() throws ReflectiveOperationException {
        if (java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        java.lang.reflect.Constructor<?> make = method.getDeclaringClass().getDeclaredConstructor();
        make.setAccessible(true);
        return make.newInstance();
    }

    private static Object parse(String text, Class<?> type) {
        if (type.isPrimitive()) {
            return Integer.valueOf(text);
        }
        String inside = text.substring(1, text.length() - 1);
        if (type == String.class) {
            return inside;
        }
        ArrayList<Integer> list = new ArrayList<>();
        for (String item : inside.split(",")) {
            String[] run = item.trim().split("\\*");
            String[] pattern = run[0].split(";");
            int length = run.length > 1 ? Integer.parseInt(run[1]) : 1;
            for (int i = 0; i < length; i++) {
                list.add(Integer.valueOf(pattern[i % pattern.length]));
            }
        }
        if (!type.isArray()) {
            return list;
        }
        Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), list.size());
        for (int i = 0; i < list.size(); i++) {
            java.lang.reflect.Array.setInt(array, i, list.get(i));
        }
        return array;
    }

    /** Records one side of a comparison, and gives it back as it is. */
    static <T> T saw(int slot, T value) {
        if (value instanceof Number) {
            COUNTS.put(slot, COUNTS.getOrDefault(slot, 0) + 1);
            VALUES.put(slot, value);
        }
        return value;
    }

    // Boxed, two equal numbers could be unequal to `==`.

    static int saw(int slot, int value) {
        return saw(slot, Integer.valueOf(value));
    }

    static long saw(int slot, long value) {
        return saw(slot, Long.valueOf(value));
    }

    static double saw(int slot, double value) {
        return saw(slot, Double.valueOf(value));
    }
}
