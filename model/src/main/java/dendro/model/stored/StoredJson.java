package dendro.model.stored;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.file.AtomicFile;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.json.JsonSyntaxException;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dendro's own small JSON files. Each names the version of its format, and a newer one is never misread. */
public final class StoredJson {
    /** The version of the settings and the connections. */
    private static final int FIRST_FORMAT = 1;

    private static final BigDecimal LEAST = BigDecimal.valueOf(Long.MIN_VALUE);
    private static final BigDecimal MOST = BigDecimal.valueOf(Long.MAX_VALUE);

    private StoredJson() {}

    public static JsonObject.Builder header(int format) {
        return JsonObject.builder().add("format", format);
    }

    /** @param newest the newest version of the format that the caller knows */
    public static JsonObject read(Path file, int newest) {
        Document document = Document.read(file);
        if (!document.hasText()) {
            throw requireNonNull(document.error());
        }
        return checked(document.root(), file.toString(), newest);
    }

    /** For a file that people may write by hand, leaving out what they don't know of. One that is missing is empty. */
    public static JsonObject readEdited(Path file) {
        if (!Files.exists(file)) {
            return header(FIRST_FORMAT).build();
        }
        Document document = Document.read(file);
        if (document.error() instanceof JsonSyntaxException mistake) {
            throw new DendroException(file + ", " + mistake.getMessage() + ". Fix the file, or delete it", mistake);
        }
        return document.root() instanceof JsonObject written && written.get("format") == null
                ? written.inserting(0, "format", JsonNumber.of(1))
                : read(file, FIRST_FORMAT);
    }

    static JsonObject checked(@Nullable Json root, String file, int newest) {
        if (!(root instanceof JsonObject object) || !(object.get("format") instanceof JsonNumber)) {
            throw new DendroException(file + " is damaged: it is not a JSON object with \"format\"");
        }
        if (number(object, "format", 0) > newest) {
            throw new DendroException(file + " was written by a newer version of Dendro; update Dendro");
        }
        return object;
    }

    public static void write(Path file, JsonObject content) {
        write(file, out -> out.write((content.pretty() + "\n").getBytes(UTF_8)));
    }

    /** The file is whole and on disk when this returns. */
    public static void write(Path file, AtomicFile.Content content) {
        try {
            AtomicFile.overwrite(file, content);
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
        AtomicFile.sync(requireNonNull(file.toAbsolutePath().getParent()));
    }

    /** One that no {@code long} holds is the nearest that does. */
    public static long number(JsonObject object, String key, long otherwise) {
        return object.get(key) instanceof JsonNumber number
                ? number.decimal().max(LEAST).min(MOST).longValue()
                : otherwise;
    }

    public static String text(JsonObject object, String key) {
        return Objects.requireNonNullElse(object.string(key), "");
    }

    public static boolean flag(JsonObject object, String key) {
        return object.get(key) == JsonBool.TRUE;
    }

    public static List<String> texts(JsonObject object, String key) {
        return elements(object, key, JsonString.class).stream()
                .map(JsonString::value)
                .toList();
    }

    public static JsonArray array(Collection<?> values) {
        return JsonArray.of(
                values.stream().map(value -> new JsonString(value.toString())).toList());
    }

    /** A lone value counts as an array of one, which is how PowerShell writes such an array. */
    public static <T extends Json> List<T> elements(JsonObject object, String key, Class<T> kind) {
        Json value = object.get(key);
        Stream<Json> all = value instanceof JsonArray array ? array.elements().stream() : Stream.ofNullable(value);
        return all.filter(kind::isInstance).map(kind::cast).toList();
    }

    public static JsonObject.Builder withKey(Key key) {
        return JsonObject.builder()
                .add("release", key.release())
                .add("kind", key.kind().name())
                .add("place", key.place())
                .add("id", key.id())
                .add("twin", key.twin());
    }

    /** @throws DendroException if the member names none */
    public static <E extends Enum<E>> E constant(JsonObject object, String key, Class<E> type) {
        String name = text(object, key);
        try {
            return Enum.valueOf(type, name);
        } catch (IllegalArgumentException e) {
            throw new DendroException(new JsonString(name).brief() + " is not a known " + key, e);
        }
    }

    public static Key key(JsonObject object) {
        return new Key(
                text(object, "release"),
                constant(object, "kind", Kind.class),
                text(object, "place"),
                text(object, "id"),
                (int) number(object, "twin", 0));
    }
}
