import com.sun.jdi.*;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads the program's objects by their fields, since invoking a method could change them. */
final class Mirrors {
    private static final int MOST_ENTRIES = 10_000;
    private static final int COLLECTION = Outline.SIZES | Outline.ENTRIES;

    /** Thrown on reading a container that is too large to watch. */
    static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** How to read one container. A map or an object gives its keys and values in turn. */
    static final class View {
        final String kind;
        /** The effects that can change it. */
        final int changedBy;
        final Supplier<List<?>> contents;
        /** The object that may count its changes in a {@code modCount}. */
        private ObjectReference counted;

        View(String kind, int changedBy, Supplier<List<?>> contents) {
            this.kind = kind;
            this.changedBy = changedBy;
            this.contents = contents;
        }
    }

    private final Set<String> ownClasses;
    private final Map<ReferenceType, Map<String, Field>> fields = new HashMap<>();
    private final Map<Value, Value> nodeKeys = new HashMap<>();

    Mirrors(Set<String> ownClasses) {
        this.ownClasses = ownClasses;
    }

    static String simpleName(Type type) {
        return type.name().contains("$$Lambda") ? "lambda" : type.name().replaceAll(".*[.$]", "");
    }

    static Object primitive(Value value) {
        if (value instanceof BooleanValue) return ((BooleanValue) value).value();
        if (value instanceof CharValue) return String.valueOf(((CharValue) value).value());
        if (!(value instanceof DoubleValue || value instanceof FloatValue)) {
            return ((PrimitiveValue) value).longValue();
        }
        Double number = Double.valueOf(value.toString()); // Widening 0.1f would add digits.
        return Double.isFinite(number) ? number : Map.of("text", number.toString());
    }

    /** A string, a boxed value or an enum's name, or else null. */
    Object scalar(ObjectReference object) {
        if (object instanceof StringReference) return ((StringReference) object).value();
        if (object instanceof ArrayReference) return null;
        ClassType type = (ClassType) object.referenceType();
        switch (type.name()) {
            case "java.lang.Integer": case "java.lang.Long": case "java.lang.Short":
            case "java.lang.Byte": case "java.lang.Double": case "java.lang.Float":
            case "java.lang.Character": case "java.lang.Boolean":
                return primitive(get(object, "value"));
            default:
                boolean isEnum = type.isEnum() || type.superclass() != null
                    && type.superclass().isEnum();
                return isEnum ? ((StringReference) get(object, "name")).value() : null;
        }
    }

    /** Null if the object is no container that is known here. */
    View view(ObjectReference object) {
        if (object instanceof ArrayReference) {
            return new View("list", Outline.ARRAYS, () -> whole(object));
        }
        View view = libraryView(object, false);
        if (view != null || !ownClasses.contains(object.referenceType().name())) return view;
        List<Field> shown = object.referenceType().allFields().stream()
            .filter(f -> !f.isStatic() && ownClasses.contains(f.declaringType().name()))
            .collect(Collectors.toList());
        return new View("object", Outline.FIELDS, () -> {
            Map<Field, Value> values = object.getValues(shown);
            List<Object> pairs = new ArrayList<>();
            for (Field field : shown) Collections.addAll(pairs, name(field), values.get(field));
            return pairs;
        });
    }

    /** An inner class has fields for its outer object and for the variables that it captures. */
    private static String name(Field field) {
        if (!field.name().startsWith("this$")) return field.name().replace("val$", "");
        return field.typeName().replaceAll(".*[.$]", "") + ".this";
    }

    /** A value that stays the same while nothing is added or removed, or null if there is none. */
    Value stamp(View view) {
        boolean counts = view.counted != null && fieldsOf(view.counted).containsKey("modCount");
        return counts ? get(view.counted, "modCount") : null;
    }

    private View libraryView(Value value, boolean keysOnly) {
        ObjectReference object = (ObjectReference) value;
        for (ClassType type = (ClassType) object.type(); type != null; type = type.superclass()) {
            if (!type.name().startsWith("java.")) continue;
            View view = viewAs(type.name().replaceAll(".*\\.", ""), object, keysOnly);
            if (view == null) continue;
            if (view.counted == null) view.counted = object;
            return view;
        }
        return null;
    }

    private View viewAs(String type, ObjectReference o, boolean keysOnly) {
        String map = keysOnly ? "set" : "map";
        switch (type) {
            case "ArrayList": return list(() -> prefix(o, "elementData", "size"));
            case "Vector": return list(() -> prefix(o, "elementData", "elementCount"));
            case "PriorityQueue": return list(() -> prefix(o, "queue", "size"));
            case "ArrayDeque": return list(() -> ring(o));
            case "LinkedList": return list(new Chain(o, "first", "next", "item"));
            case "AbstractStringBuilder": return list(() -> characters(o));
            case "Arrays$ArrayList": return list(() -> whole(get(o, "a")));
            case "Collections$EmptyList": return list(List::of);
            case "Collections$SingletonList": return list(() -> getAll(o, "element"));
            case "ImmutableCollections$ListN": return list(() -> whole(get(o, "elements")));
            case "ImmutableCollections$List12": return list(() -> present(getAll(o, "e0", "e1")));
            case "ImmutableCollections$Set12":
                return new View("set", 0, () -> present(getAll(o, "e0", "e1")));
            case "ImmutableCollections$SetN":
                return new View("set", 0, () -> present(whole(get(o, "elements"))));
            case "ImmutableCollections$Map1":
                return new View("map", 0, () -> getAll(o, "k0", "v0"));
            case "ImmutableCollections$MapN":
                return new View("map", 0, () -> present(whole(get(o, "table"))));
            case "Collections$UnmodifiableCollection": case "Collections$SynchronizedCollection":
                return libraryView(get(o, "c"), false);
            case "Collections$UnmodifiableMap": case "Collections$SynchronizedMap":
                return libraryView(get(o, "m"), false);
            case "HashSet": return libraryView(get(o, "map"), true);
            case "TreeSet": return libraryView(get(o, "m"), true);
            case "BitSet": return new View("set", COLLECTION, () -> bits(o));
            case "LinkedHashMap":
                return new View(map, COLLECTION, keysOnly ? new Chain(o, "head", "after", "key")
                    : new Chain(o, "head", "after", "key", "value"));
            case "HashMap": return new View(map, COLLECTION, () -> hashed(o, "size", keysOnly));
            case "Hashtable": return new View(map, COLLECTION, () -> hashed(o, "count", false));
            case "ConcurrentHashMap":
                return new View(map, COLLECTION, () -> hashed(o, "baseCount", false));
            case "TreeMap": return new View(map, COLLECTION, () -> sorted(o, keysOnly));
            case "EnumMap": return new View(map, COLLECTION, () -> byEnum(o));
            case "AtomicInteger": case "AtomicLong": case "AtomicReference":
                return new View("object", Outline.FIELDS,
                    () -> Arrays.asList("value", get(o, "value")));
            case "AtomicBoolean":
                return new View("object", Outline.FIELDS,
                    () -> List.of("value", number(get(o, "value")) != 0));
            default: return null;
        }
    }

    private static View list(Supplier<List<?>> contents) {
        return new View("list", COLLECTION, contents);
    }

    private List<Value> prefix(ObjectReference list, String array, String size) {
        List<Value> parts = getAll(list, array, size);
        return slice(parts.get(0), size(parts.get(1)));
    }

    private List<Value> ring(ObjectReference deque) {
        List<Value> parts = getAll(deque, "elements", "head");
        List<Value> slots = new ArrayList<>(whole(parts.get(0)));
        Collections.rotate(slots, -number(parts.get(1)));
        slots.removeIf(Objects::isNull);
        return slots;
    }

    /** Reads linked nodes, at a round trip each. So a long chain that only grew is not reread. */
    private final class Chain implements Supplier<List<?>> {
        private static final int SHORT = 32;
        private final ObjectReference owner;
        private final String first;
        private final String[] linkThenPayload;
        private List<Value> items;
        private Value last;
        private int size, changes;

        Chain(ObjectReference owner, String first, String... linkThenPayload) {
            this.owner = owner;
            this.first = first;
            this.linkThenPayload = linkThenPayload;
        }

        @Override public List<?> get() {
            List<Value> parts = getAll(owner, first, "size", "modCount");
            int added = size(parts.get(1)) - size;
            boolean grew = size > SHORT && added > 0 && number(parts.get(2)) - changes == added;
            size += added;
            changes = number(parts.get(2));
            if (!grew || !append(items, getAll(last, linkThenPayload).get(0), added)) {
                append(List.of(), parts.get(0), size);
            }
            return items;
        }

        /** Fails if the chain ends early, as it does when the new nodes are elsewhere. */
        private boolean append(List<Value> kept, Value node, int count) {
            items = new ArrayList<>(kept);
            for (; count > 0 && node != null; count--) {
                List<Value> parts = getAll(node, linkThenPayload);
                items.addAll(parts.subList(1, parts.size()));
                last = node;
                node = parts.get(0);
            }
            return count == 0;
        }
    }

    private List<Value> hashed(ObjectReference map, String sizeField, boolean keysOnly) {
        List<Value> parts = getAll(map, "table", sizeField);
        int size = size(parts.get(1));
        List<Value> nodes = new ArrayList<>(), items = new ArrayList<>();
        if (size > 0) nodes.addAll(((ArrayReference) parts.get(0)).getValues());
        nodes.removeIf(Objects::isNull);
        // Each link costs a round trip, so they are followed only while nodes are missing.
        for (int i = 0; i < nodes.size() && nodes.size() < size; i++) {
            Value next = get(nodes.get(i), "next");
            if (next != null) nodes.add(i + 1, next);
        }
        for (Value node : nodes) {
            items.add(nodeKeys.computeIfAbsent(node, unseen -> get(unseen, "key")));
            if (!keysOnly) items.add(get(node, sizeField.equals("baseCount") ? "val" : "value"));
        }
        return items;
    }

    private List<Value> sorted(ObjectReference map, boolean keysOnly) {
        List<Value> parts = getAll(map, "root", "size"), items = new ArrayList<>();
        if (size(parts.get(1)) > 0) walk(parts.get(0), keysOnly, items);
        return items;
    }

    private void walk(Value node, boolean keysOnly, List<Value> items) {
        if (node == null) return;
        List<Value> parts = getAll(node, "left", "right", "key", "value");
        walk(parts.get(0), keysOnly, items);
        items.addAll(parts.subList(2, keysOnly ? 3 : 4));
        walk(parts.get(1), keysOnly, items);
    }

    private List<Value> byEnum(ObjectReference map) {
        List<Value> keys = whole(get(map, "keyUniverse")), values = whole(get(map, "vals"));
        List<Value> items = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            if (values.get(i) != null) Collections.addAll(items, keys.get(i), values.get(i));
        }
        return items;
    }

    private List<Long> bits(ObjectReference set) {
        long[] words = prefix(set, "words", "wordsInUse").stream()
            .mapToLong(word -> ((LongValue) word).value()).toArray();
        return BitSet.valueOf(words).stream().asLongStream().boxed().collect(Collectors.toList());
    }

    /** A builder keeps one byte a character, or two in the machine's order if its coder is 1. */
    private List<String> characters(ObjectReference builder) {
        List<Value> parts = getAll(builder, "value", "count", "coder");
        int coder = number(parts.get(2));
        List<Value> values = slice(parts.get(0), size(parts.get(1)) << coder);
        byte[] bytes = new byte[values.size()];
        for (int i = 0; i < bytes.length; i++) bytes[i] = ((ByteValue) values.get(i)).value();
        CharSequence text = coder == 0 ? new String(bytes, StandardCharsets.ISO_8859_1)
            : ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asCharBuffer();
        return text.chars().mapToObj(c -> String.valueOf((char) c)).collect(Collectors.toList());
    }

    /** The immutable collections mark an empty slot with null or with a bare Object. */
    private static List<Value> present(List<Value> slots) {
        return slots.stream().filter(v -> v != null && !v.type().name().equals("java.lang.Object"))
            .collect(Collectors.toList());
    }

    private static List<Value> whole(Value array) {
        return slice(array, ((ArrayReference) array).length());
    }

    private static List<Value> slice(Value array, int length) {
        if (length > MOST_ENTRIES) throw new TooLarge();
        return length == 0 ? List.of() : ((ArrayReference) array).getValues(0, length);
    }

    private static int size(Value value) {
        if (number(value) > MOST_ENTRIES) throw new TooLarge();
        return number(value);
    }

    private static int number(Value value) {
        return ((PrimitiveValue) value).intValue();
    }

    Value get(Value object, String name) {
        return getAll(object, name).get(0);
    }

    /** Reads several fields in one round trip. */
    private List<Value> getAll(Value value, String... names) {
        ObjectReference object = (ObjectReference) value;
        List<Field> wanted = new ArrayList<>();
        for (String name : names) wanted.add(fieldsOf(object).get(name));
        return wanted.stream().map(object.getValues(wanted)::get).collect(Collectors.toList());
    }

    /** A superclass's field wins, so that a subclass of the program's cannot hide the library's. */
    private Map<String, Field> fieldsOf(ObjectReference object) {
        return fields.computeIfAbsent(object.referenceType(), type -> type.allFields().stream()
            .collect(Collectors.toMap(Field::name, field -> field, (lower, upper) -> upper)));
    }
}
