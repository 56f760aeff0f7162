
/** The pair that LeetCode supplies, and that a memo often takes as its key. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is an exclusive or, under which intervals collide. */
    @Override
    public int hashCode() {
        return 65_599 * java.util.Objects.hashCode(getKey())
            + java.util.Objects.hashCode(getValue());
    }
}
