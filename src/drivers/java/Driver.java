package stonejudge;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The judge's driver for Java: calls the reader's method on each input. */
public final class Driver {
    /** The types in which an argument can be given. */
    private static final List<Class<?>> TYPES = Arrays.asList(
        int[].class, long[].class, List.class, int.class, long.class, String.class);

    /** For each slot, how often it was filled during this call. */
    private static final Map<Integer, Integer> COUNTS = new HashMap<>();
    /** For each slot, what it was filled with last. */
    private static final Map<Integer, Object> VALUES = new HashMap<>();

    private Driver() {}

    /** Takes the class's name, the method's, and how many arguments it has. */
    public static void main(String[] words) throws Exception {
        PrintStream judge = System.err;
        Class<?> owner = Class.forName(words[0]);
        Method method = find(owner, words[1], Integer.parseInt(words[2]));
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("\n@stone-judge ready");
        judge.println("\n@stone-judge ready");
        for (String line; (line = lines.readLine()) != null; COUNTS.clear()) {
            String[] texts = line.split("\t");
            Object[] arguments = new Object[texts.length];
            Arrays.setAll(arguments, i -> parse(texts[i], method.getParameterTypes()[i]));
            try {
                Object answer = method.invoke(isStatic ? null : fresh(owner), arguments);
                judge.println("\n@stone-judge " + report(answer));
            } catch (InvocationTargetException thrown) {
                thrown.getCause().printStackTrace(judge);
                System.exit(1);
            }
        }
    }

    /** Records one side of a comparison, and gives it back as it is. */
    public static <T> T saw(int slot, T value) {
        if (value instanceof Number) {
            COUNTS.merge(slot, 1, Integer::sum);
            VALUES.put(slot, value);
        }
        return value;
    }

    // Boxed, two equal numbers could be unequal to `==`.

    /** The same, for an {@code int}. */
    public static int saw(int slot, int value) {
        return saw(slot, Integer.valueOf(value));
    }

    /** The same, for a {@code long}. */
    public static long saw(int slot, long value) {
        return saw(slot, Long.valueOf(value));
    }

    /** The same, for a {@code double}. */
    public static double saw(int slot, double value) {
        return saw(slot, Double.valueOf(value));
    }

    private static String report(Object answer) {
        StringBuilder text = new StringBuilder();
        COUNTS.forEach((slot, count) ->
            text.append(slot + ":" + count + ":" + VALUES.get(slot) + " "));
        return text + "=" + (answer instanceof String ? "\"" + answer + "\"" : answer);
    }

    /** Of the methods with this name, the one that takes just the input. */
    private static Method find(Class<?> owner, String name, int arity) {
        for (Method method : owner.getDeclaredMethods()) {
            List<Class<?>> takes = Arrays.asList(method.getParameterTypes());
            if (method.getName().equals(name) && takes.size() == arity
                    && TYPES.containsAll(takes)) {
                method.setAccessible(true);
                return method;
            }
        }
        System.err.println("\n@stone-judge uncallable");
        System.exit(1);
        return null;
    }

    private static Object fresh(Class<?> owner) throws ReflectiveOperationException {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static Object parse(String text, Class<?> type) {
        if (type.isPrimitive()) {
            return Integer.valueOf(text);
        }
        String inside = text.substring(1, text.length() - 1);
        if (type == String.class) {
            return inside;
        }
        IntStream items = Arrays.stream(inside.split(", ")).mapToInt(Integer::parseInt);
        if (type == List.class) {
            return items.boxed().collect(Collectors.toList());
        }
        return type == int[].class ? items.toArray() : items.asLongStream().toArray();
    }
}
