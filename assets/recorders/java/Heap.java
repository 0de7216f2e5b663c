import com.sun.jdi.*;
import java.util.*;
import java.util.stream.Collectors;

/** Keeps a copy of the state that has been written, and writes how the program's differs. */
final class Heap {
    /** How many entries one look at the heap may read. A container counts as many more. */
    private static final int BUDGET = 100_000, CONTAINER_COST = 50;
    /** A collection with more entries is taken for a store of answers, and never looked into. */
    private static final int MOST_FETCHED = 200;

    /** A container as the recording has it. */
    static final class Container {
        final int id;
        private Map<Object, Object> entries = Map.of();
        private ObjectReference object;
        private Mirrors.View view;
        private List<?> contents;
        private Value stamp;
        private boolean reversed;

        private Container(int id) {
            this.id = id;
        }

        Object get(Object key) {
            return entries.get(key);
        }

        @Override public String toString() {
            return "{\"ref\":" + id + "}";
        }
    }

    private final Channel channel;
    private final Mirrors mirrors;
    /** Containers, and whatever cannot change, by their objects. */
    private final Map<ObjectReference, Object> known = new HashMap<>();
    private final Queue<Container> unwritten = new ArrayDeque<>();
    private final Map<ReferenceType, List<Field>> staticFields = new LinkedHashMap<>();
    /** The container that changed the last time that the program was at each place. */
    private final Map<Object, Container> suspects = new HashMap<>();
    private final Container statics;
    private int nextId, budget;

    Heap(Channel channel, Mirrors mirrors) {
        this.channel = channel;
        this.mirrors = mirrors;
        statics = variables(Map.of());
    }

    void addClass(ReferenceType type) {
        List<Field> fields = type.fields().stream()
            .filter(field -> field.isStatic() && !field.isSynthetic() && !field.isEnumConstant())
            .collect(Collectors.toList());
        if (!fields.isEmpty()) staticFields.put(type, fields);
    }

    /** Writes the variables of a call that begins. */
    Container variables(Map<String, Value> values) {
        Map<Object, Object> entries = encodeAll(values);
        Container variables = new Container(nextId++);
        variables.entries = entries;
        channel.send("new", variables.id, "variables", entries.entrySet());
        return variables;
    }

    /** Writes the variables that differ, and the {@code forced} ones whether they do or not. */
    void assign(Container variables, Map<String, Value> values, Set<String> forced) {
        encodeAll(values).forEach((name, value) -> {
            if (differs(variables, name, value) || forced.contains(name)) {
                set(variables, name, value);
            }
        });
    }

    void set(Container variables, Object name, Object value) {
        channel.send("set", variables.id, name, value);
        variables.entries.put(name, value);
    }

    /** A value for a record, having written the containers in it that are new. */
    Object value(Value value) {
        return encodeAll(Collections.singletonMap("", value)).get("");
    }

    /** The variables that can be given without writing a new container. */
    Collection<?> familiar(Map<String, Value> values) {
        Map<String, Value> kept = new LinkedHashMap<>(values);
        kept.values().removeIf(value -> value instanceof ObjectReference
            && known.computeIfAbsent((ObjectReference) value, mirrors::scalar) == null);
        return encodeAll(kept).entrySet();
    }

    /** Writes what {@code effects} did to the static fields and to all that a call can reach. */
    void compare(Container variables, int effects, Object place) {
        if ((effects & Outline.WRITES) == 0) return;
        boolean single = (effects & Outline.SEVERAL) == 0;
        if (single && suspects.containsKey(place) && refresh(suspects.get(place), effects)) return;
        if ((effects & Outline.FIELDS) != 0) assign(statics, readStatics(), Set.of());
        int firstNew = nextId, left = BUDGET;
        Queue<Container> queue = new ArrayDeque<>(List.of(variables, statics));
        Set<Object> seen = new HashSet<>();
        while (!queue.isEmpty() && left > 0) {
            Container container = queue.remove();
            boolean old = container.view != null && container.id < firstNew;
            if (old && refresh(container, effects) && single) {
                suspects.put(place, container);
                return;
            }
            left -= CONTAINER_COST;
            if (!looksInto(container, effects)) continue;
            left -= container.entries.size();
            container.entries.forEach((key, value) -> {
                if (key instanceof Container && seen.add(key)) queue.add((Container) key);
                if (value instanceof Container && seen.add(value)) queue.add((Container) value);
            });
        }
    }

    /**
     * What a collection holds can change only if a line fetches it, or if it has another name,
     * and then it is found by that name. This is what spares the stored answers.
     */
    private static boolean looksInto(Container container, int effects) {
        if (container.view == null || (container.view.changedBy & Outline.SIZES) == 0) return true;
        return (effects & Outline.FETCHES) != 0 && container.entries.size() <= MOST_FETCHED;
    }

    private Map<String, Value> readStatics() {
        Map<String, Value> all = new LinkedHashMap<>();
        staticFields.forEach((type, fields) -> {
            Map<Field, Value> values = type.getValues(fields);
            for (Field field : fields) {
                String prefix = all.containsKey(field.name()) ? Mirrors.simpleName(type) + "." : "";
                all.put(prefix + field.name(), values.get(field));
            }
        });
        return all;
    }

    /** Writes how a container has changed, and tells whether it has. */
    private boolean refresh(Container container, int effects) {
        Mirrors.View view = container.view;
        if ((view.changedBy & effects) == 0) return false;
        try {
            if ((effects & Outline.ENTRIES) == 0 || view.kind.equals("set")) {
                Value stamp = mirrors.stamp(view);
                if (stamp != null && stamp.equals(container.stamp)) return false;
                container.stamp = stamp;
            }
            List<?> contents = view.contents.get();
            if (contents.equals(container.contents)) return false;
            orient(container, contents);
            container.contents = contents;
        } catch (Mirrors.TooLarge | ObjectCollectedException unreadable) {
            return false; // It stays as it was last seen.
        }
        budget = BUDGET;
        Map<Object, Object> entries = entries(container);
        writeNew();
        List<Object> gone = new ArrayList<>(container.entries.keySet());
        gone.removeIf(entries::containsKey);
        Collections.reverse(gone); // A list loses its last entry first.
        for (Object key : gone) channel.send("delete", container.id, key);
        entries.forEach((key, value) -> {
            if (differs(container, key, value)) channel.send("set", container.id, key, value);
        });
        container.entries = entries;
        return true;
    }

    /** Shows a deque that grows at its front from the back, so that a push moves nothing. */
    private static void orient(Container container, List<?> now) {
        List<?> before = container.contents;
        if (!container.object.type().name().equals("java.util.ArrayDeque")) return;
        // It may be turned only while it reads the same both ways.
        if (now.size() <= before.size() || !before.equals(reverse(before))) return;
        if (!now.subList(0, before.size()).equals(before)) container.reversed = true;
        else if (!reverse(now).subList(0, before.size()).equals(before)) container.reversed = false;
    }

    private static List<?> reverse(List<?> list) {
        List<?> copy = new ArrayList<>(list);
        Collections.reverse(copy);
        return copy;
    }

    private static boolean differs(Container container, Object key, Object value) {
        return !container.entries.containsKey(key)
            || !Objects.equals(container.entries.get(key), value);
    }

    private Map<Object, Object> entries(Container container) {
        Map<Object, Object> entries = new LinkedHashMap<>();
        List<?> contents = container.reversed ? reverse(container.contents) : container.contents;
        for (Iterator<?> items = contents.iterator(); items.hasNext();) {
            Object item = encode(items.next());
            if (container.view.kind.equals("list")) entries.put(entries.size(), item);
            else entries.put(item, container.view.kind.equals("set") ? true : encode(items.next()));
        }
        return entries;
    }

    private Map<Object, Object> encodeAll(Map<String, Value> values) {
        budget = BUDGET;
        Map<Object, Object> entries = new LinkedHashMap<>();
        values.forEach((name, value) -> entries.put(name, encode(value)));
        writeNew();
        return entries;
    }

    /** Goes by a queue, as a linked structure may be cyclic, or deeper than our stack. */
    private void writeNew() {
        while (!unwritten.isEmpty()) {
            Container container = unwritten.remove();
            Map<Object, Object> entries = container.entries = entries(container);
            String kind = container.view.kind;
            channel.send("new", container.id, kind, kind.equals("list") ? entries.values()
                : kind.equals("set") ? entries.keySet() : entries.entrySet());
        }
    }

    private Object encode(Object value) {
        if (value instanceof PrimitiveValue) return Mirrors.primitive((Value) value);
        if (!(value instanceof ObjectReference)) return value;
        return known.computeIfAbsent((ObjectReference) value, this::meet);
    }

    private Object meet(ObjectReference object) {
        Object scalar = mirrors.scalar(object);
        if (scalar != null) return scalar;
        Mirrors.View view = budget > 0 ? mirrors.view(object) : null;
        try {
            if (view != null) return watch(object, view);
        } catch (Mirrors.TooLarge tooLarge) {
            // It is named, like any other object that is not watched.
        }
        return Map.of("text", Mirrors.simpleName(object.type()));
    }

    private Container watch(ObjectReference object, Mirrors.View view) {
        List<?> contents = view.contents.get();
        budget -= CONTAINER_COST + contents.size();
        Container container = new Container(nextId++);
        container.object = object;
        container.view = view;
        container.contents = contents;
        unwritten.add(container);
        return container;
    }
}
