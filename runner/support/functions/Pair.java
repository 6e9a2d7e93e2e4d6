package javafx.util;

import java.util.AbstractMap;

/** Stands in for the class that LeetCode offers, which no JDK has any more. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1L;

    public Pair(K key, V value) {
        super(key, value);
    }
}
