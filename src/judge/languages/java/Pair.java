package javafx.util;

import java.util.AbstractMap;

/** What LeetCode supplies of JavaFX: getKey, getValue, and equality by both. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is the same for (i, j) and (j, i), and 0 for (i, i). */
    @Override
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }
}
