import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes values as JSON. */
final class Json {
    private Json() {}

    /** An object made of keys and values in turn. */
    static Map<Object, Object> object(Object... pairs) {
        Map<Object, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) object.put(pairs[i], pairs[i + 1]);
        return object;
    }

    /** Anything but a string, a collection, a map or a map's entry must spell itself as JSON. */
    static String write(Object value) {
        if (value instanceof String) return quote((String) value);
        if (value instanceof Collection) {
            return ((Collection<?>) value).stream().map(Json::write)
                .collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Map) {
            return ((Map<?, ?>) value).entrySet().stream()
                .map(entry -> write(entry.getKey()) + ":" + write(entry.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            return "[" + write(entry.getKey()) + "," + write(entry.getValue()) + "]";
        }
        return String.valueOf(value);
    }

    private static String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        text.codePoints().forEach(point -> {
            if (point == '"' || point == '\\') out.append('\\').append((char) point);
            else if (point == '\n') out.append("\\n");
            else if (point < ' ') out.append(String.format("\\u%04x", point));
            // Half of a surrogate pair has no spelling in UTF-8.
            else if (Character.getType(point) == Character.SURROGATE) out.append('\uFFFD');
            else out.appendCodePoint(point);
        });
        return out.append('"').toString();
    }
}
