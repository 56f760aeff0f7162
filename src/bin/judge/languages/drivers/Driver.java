package stonejudge;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The judge's driver for Java: calls the reader's method on each row. */
public final class Driver {
    /** Takes the names of the class and of the method. */
    public static void main(String[] names) throws Exception {
        PrintStream judge = System.err;
        Class<?> owner = Class.forName(names[0]);
        Method method = find(owner, names[1]);
        BufferedReader rows =
            new BufferedReader(new InputStreamReader(System.in));
        judge.println("\n@stone-judge ready");
        for (String line; (line = rows.readLine()) != null; ) {
            Object piles = parse(line, method.getParameterTypes()[0]);
            try {
                boolean shared = Modifier.isStatic(method.getModifiers());
                Object answer = method.invoke(shared ? null : fresh(owner), piles);
                judge.println("\n@stone-judge " + answer);
            } catch (InvocationTargetException thrown) {
                thrown.getCause().printStackTrace(judge);
                System.exit(1);
            }
        }
    }

    /** Of the methods with this name, the one that takes only the piles. */
    private static Method find(Class<?> owner, String name) {
        for (Class<?> type : Arrays.asList(int[].class, long[].class, List.class)) {
            for (Method method : owner.getDeclaredMethods()) {
                Class<?>[] takes = method.getParameterTypes();
                if (method.getName().equals(name) && takes.length == 1 && takes[0] == type) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        System.err.println("`" + name + "` must take one argument: int[] piles");
        System.exit(1);
        return null;
    }

    private static Object fresh(Class<?> owner) throws ReflectiveOperationException {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static Object parse(String line, Class<?> type) {
        IntStream piles = Arrays.stream(line.split(" "))
            .filter(word -> !word.isEmpty())
            .mapToInt(Integer::parseInt);
        if (type == List.class) {
            return piles.boxed().collect(Collectors.toList());
        }
        return type == int[].class ? piles.toArray() : piles.asLongStream().toArray();
    }
}
