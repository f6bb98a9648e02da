package dendro.model.binary;

import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An {@code FText}. One that is localised shows as Unreal prints it: {@code NSLOCTEXT("namespace", "key", "source")} or
 * {@code LOCTABLE("table", "key")}. One that is formatted from others shows its parts, and is kept as hex.
 */
final class TextValues {
    private static final String QUOTED = "\"((?:[^\"\\\\]++|\\\\.)*+)\"";
    private static final Pattern LOCALISED =
            Pattern.compile("NSLOCTEXT\\(" + QUOTED + ", ?" + QUOTED + ", ?" + QUOTED + "\\)", Pattern.DOTALL);
    private static final Pattern IN_TABLE =
            Pattern.compile("LOCTABLE\\(" + QUOTED + ", ?" + QUOTED + "\\)", Pattern.DOTALL);
    private static final int PLAIN = -1;
    private static final int BASE = 0;
    private static final int TABLE = 11;
    private static final int CULTURE_INVARIANT = 2;
    private static final int DEEPEST = 16;

    private final Versions versions;
    private final NameEncoding references;

    TextValues(Versions versions, NameEncoding references) {
        this.versions = versions;
        this.references = references;
    }

    /** The source string, or the key in a table. */
    static String source(String text) {
        Matcher parts = (text.startsWith("LOCTABLE") ? IN_TABLE : LOCALISED).matcher(text);
        return parts.matches() ? unquoted(parts.group(parts.groupCount())) : text;
    }

    Json read(ByteCursor in) {
        ByteCursor start = in.copy();
        Json text = read(in, 0);
        return text instanceof JsonObject parts
                ? parts.with(TreeNames.UNDECODED, TreeNames.hex(start.bytes(in.position() - start.position())))
                : text;
    }

    /** @param oldAt the offset of the text that it replaces, whose flags stay if the kind does; or -1 */
    void write(String text, int oldAt, ByteOutput out) {
        Matcher localised = LOCALISED.matcher(text);
        Matcher inTable = IN_TABLE.matcher(text);
        boolean needsSource = !text.isEmpty() && !versions.hasPlainTexts();
        int history = inTable.matches() ? TABLE : localised.matches() || needsSource ? BASE : PLAIN;
        if (oldAt >= 0 && history != PLAIN && out.sourceByte(oldAt + Integer.BYTES) == history) {
            out.copy(oldAt, oldAt + Integer.BYTES);
        } else {
            out.i32(text.isEmpty() || inTable.matches() || localised.matches() ? 0 : CULTURE_INVARIANT);
        }
        out.u8(history);
        Matcher parts = history == TABLE ? inTable : localised;
        if (parts.matches()) {
            IntStream.rangeClosed(1, parts.groupCount()).forEach(i -> out.string(unquoted(parts.group(i))));
        } else if (needsSource) {
            Stream.of("", "", text).forEach(out::string);
        } else if (versions.hasPlainTexts()) {
            out.i32(text.isEmpty() ? 0 : 1);
            if (!text.isEmpty()) {
                out.string(text);
            }
        }
    }

    private Json read(ByteCursor in, int depth) {
        if (depth == DEEPEST) {
            throw in.malformed("texts are nested too deeply");
        }
        in.skip(Integer.BYTES);
        int history = in.i8();
        return switch (history) {
            case PLAIN -> new JsonString(versions.hasPlainTexts() && in.bool32() ? in.string() : "");
            case BASE -> {
                String namespace = in.string();
                String key = in.string();
                yield new JsonString(
                        namespace.isEmpty() && key.isEmpty()
                                ? in.string()
                                : macro("NSLOCTEXT", namespace, key, in.string()));
            }
            case TABLE -> new JsonString(macro("LOCTABLE", references.name(in), in.string()));
            case 1, 2, 3 -> formatted(history, in, depth);
            case 4, 5, 6 -> number(history, in, depth);
            case 7, 8, 9 -> date(history, in);
            case 10 ->
                JsonObject.builder()
                        .add("text", read(in, depth + 1))
                        .add("transform", in.u8())
                        .build();
            default -> throw in.malformed("Dendro doesn't read a text of the kind " + history);
        };
    }

    private Json formatted(int history, ByteCursor in, int depth) {
        Json format = read(in, depth + 1);
        JsonObject.Builder arguments = JsonObject.builder();
        for (int i = 0, count = in.count(); i < count; i++) {
            arguments.add(
                    history == 2 ? String.valueOf(i) : in.string(),
                    argument(in, history != 3 || versions.ue5() > 0, depth));
        }
        return JsonObject.builder()
                .add("format", format)
                .add("arguments", arguments.build())
                .build();
    }

    private Json number(int history, ByteCursor in, int depth) {
        JsonObject.Builder parts = JsonObject.builder();
        if (history == 6) {
            parts.add("currency", in.string());
        }
        parts.add("number", argument(in, true, depth));
        in.skip(!in.bool32() ? 0 : versions.editorObjects() >= 21 ? 25 : 21);
        return parts.add("culture", in.string()).build();
    }

    private static Json date(int history, ByteCursor in) {
        JsonObject.Builder parts = JsonObject.builder().add("ticks", in.i64());
        int style = in.i8();
        in.skip(history == 9 ? 1 : 0);
        if (history == 9 && style == 5) {
            parts.add("pattern", in.string());
        }
        return parts.add("zone", in.string()).add("culture", in.string()).build();
    }

    private Json argument(ByteCursor in, boolean wide, int depth) {
        return switch (in.u8()) {
            case 0, 1 -> JsonNumber.of(wide ? in.i64() : in.i32());
            case 2 -> in.jsonFloat();
            case 3 -> in.jsonDouble();
            case 4 -> read(in, depth + 1);
            case 5 -> JsonNumber.of(in.u8());
            default -> throw in.malformed("a text has an unknown kind of argument");
        };
    }

    private static String macro(String name, String... parts) {
        return Stream.of(parts)
                .map(part -> '"' + part.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    private static String unquoted(String part) {
        return part.replaceAll("\\\\([\"\\\\])", "$1");
    }
}
