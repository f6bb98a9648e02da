package dendro.model.edit;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.Scalar;
import dendro.model.schema.StructType;
import dendro.model.schema.Texts;
import dendro.model.schema.Type;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How the engine's own types read and are typed on one line, where their JSON would be a poor way to do it. */
enum EngineNotation {
    /** {@code Item.Gear}. */
    TAG {
        @Override
        String editText(Json value) {
            return Texts.tag(value);
        }

        @Override
        Json parse(String text, Json old) {
            return ((JsonObject) old).with("tagName", new JsonString(text.isBlank() ? "None" : tag(text)));
        }
    },
    /** {@code Item.Gear, Item.Food}. */
    TAGS {
        @Override
        String editText(Json value) {
            return String.join(", ", Texts.tags(value));
        }

        @Override
        Json parse(String text, Json old) {
            List<String> names = Arrays.stream(text.split(",", -1))
                    .filter(name -> !name.isBlank())
                    .map(EngineNotation::tag)
                    .distinct()
                    .toList();
            JsonObject tags =
                    ((JsonObject) old).with("gameplayTags", ((JsonObject) StateType.TAGS.write(names)).value(0));
            // Where the engine has stored the parents too, they must follow.
            List<String> parents = names.stream()
                    .flatMap(name -> IntStream.range(0, name.length())
                            .filter(i -> name.charAt(i) == '.')
                            .mapToObj(i -> name.substring(0, i)))
                    .distinct()
                    .toList();
            return JsonPath.of("parentTags").replace(tags, ((JsonObject) StateType.TAGS.write(parents)).value(0));
        }
    },
    /** {@code 2026-01-31 12:00:00}, stored again in the spelling that it had. */
    DATE {
        @Override
        String editText(Json value) {
            return Dates.plain(requireNonNull(StateType.DATETIME.read(value)));
        }

        @Override
        String display(Json value) {
            return editText(value).equals("0001-01-01 00:00:00") ? "never" : editText(value);
        }

        @Override
        Json parse(String text, Json old) {
            Instant time = text.strip().equalsIgnoreCase("now")
                    ? Instant.now()
                    : Dates.parse(text.strip().equalsIgnoreCase("never") ? "0001-01-01" : text.strip());
            if (time == null) {
                throw new DendroException("Write a date like 2026-01-31 12:00:00, or now, or never");
            }
            return new JsonString(((JsonString) old).value().contains("T") ? Dates.iso(time) : Dates.dotted(time));
        }
    },
    /** {@code DE AD BE EF}, stored again as Base64 or as an array. */
    BYTES {
        @Override
        String editText(Json value) {
            return HexFormat.ofDelimiter(" ").withUpperCase().formatHex(requireNonNull(StateType.BYTES.read(value)));
        }

        @Override
        String display(Json value) {
            byte[] bytes = requireNonNull(StateType.BYTES.read(start(value)));
            long size = value instanceof JsonString text && isLong(value)
                    ? (text.value().length()
                                    - (text.value().endsWith("==")
                                            ? 2L
                                            : text.value().endsWith("=") ? 1 : 0))
                            * 3
                            / 4
                    : bytes.length;
            return Words.count(size, "byte") + "  "
                    + HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes, 0, Math.min(64, bytes.length));
        }

        @Override
        Json parse(String text, Json old) {
            String digits = text.replaceAll("\\s", "");
            if (digits.length() % 2 != 0 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
                throw new DendroException("Write each byte as two hex digits, as in 0A FF");
            }
            byte[] bytes = HexFormat.of().parseHex(digits);
            return old instanceof JsonArray
                    ? JsonArray.of(IntStream.range(0, bytes.length)
                            .mapToObj(i -> JsonNumber.of(bytes[i] & 0xff))
                            .toList())
                    : StateType.BYTES.write(bytes);
        }
    },
    /** The source string of a localised text. Its namespace and key stay. */
    TEXT {
        @Override
        String editText(Json value) {
            return Texts.source(((JsonString) value).value());
        }

        @Override
        Json parse(String text, Json old) {
            return new JsonString(Texts.withSource(((JsonString) old).value(), text));
        }
    },
    /** The asset's name before its path. */
    ASSET {
        @Override
        String editText(Json value) {
            return ((JsonString) value).value();
        }

        @Override
        String display(Json value) {
            return editText(value).contains("/") ? Texts.asset(editText(value)) + "  " + editText(value) : "none";
        }

        @Override
        Json parse(String text, Json old) {
            String path = text.strip().replaceFirst("^[\\w/.]+'(.*)'$", "$1");
            if (!path.isEmpty() && !path.equals("None") && !path.startsWith("/")) {
                throw new DendroException("Write an object path such as /Game/Items/Net.Net, or leave the value empty");
            }
            return new JsonString(path);
        }
    };

    private static final int LONGEST = 65_536;
    private static final int SHOWN = 128;

    /** Null for any other type, and for a value that lacks its type's form and so must be seen as it is. */
    static @Nullable EngineNotation of(@Nullable Type type, Json value) {
        if ((type == null || type == StructType.TAG) && StateType.TAG.read(value) != null) {
            return TAG;
        }
        if ((type == null || type == StructType.TAGS) && StateType.TAGS.read(value) != null) {
            return TAGS;
        }
        if (type == Scalar.DATETIME && StateType.DATETIME.read(value) != null) {
            return DATE;
        }
        if (type == Scalar.BYTES && StateType.BYTES.read(start(value)) != null) {
            return BYTES;
        }
        if (!(value instanceof JsonString string)) {
            return null;
        }
        String text = string.value();
        if (type == Scalar.TEXT && !Texts.source(text).equals(text)) {
            return TEXT;
        }
        boolean isPath = text.isEmpty() || text.equals("None") || text.startsWith("/");
        return isPath && (type == Scalar.SOFTPATH || type == Scalar.OBJECTPATH) ? ASSET : null;
    }

    /** Whether a string is too long for an editor of one line, and to be decoded each time that it is drawn. */
    static boolean isLong(Json value) {
        return value instanceof JsonString text && text.value().length() > LONGEST;
    }

    private static Json start(Json value) {
        return isLong(value) ? new JsonString(((JsonString) value).value().substring(0, SHOWN)) : value;
    }

    abstract String editText(Json value);

    String display(Json value) {
        return editText(value).isEmpty() ? "none" : editText(value);
    }

    /** @throws DendroException saying what to type instead */
    abstract Json parse(String text, Json old);

    private static String tag(String typed) {
        String name = typed.strip();
        if (name.startsWith(".")
                || name.endsWith(".")
                || name.contains("..")
                || name.chars().anyMatch(c -> c <= ' ' || c == ',' || c == '"')) {
            throw new DendroException(new JsonString(name) + " is not a gameplay tag, such as Item.Gear.Weapon");
        }
        return name;
    }
}
