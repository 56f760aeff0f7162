package javafx.util;

import java.util.AbstractMap;

/** The pair that LeetCode supplies, and that a memo often takes as its key. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is an exclusive or, under which intervals collide. */
    @Override
    public int hashCode() {
        return 65_599 * java.util.Objects.hashCode(getKey())
            + java.util.Objects.hashCode(getValue());
    }
}
