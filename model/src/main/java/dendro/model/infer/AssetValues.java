package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.Member;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a default from an asset as the game would write it into a save. */
final class AssetValues {
    private static final DateTimeFormatter DOTTED = DateTimeFormatter.ofPattern("uuuu.MM.dd-HH.mm.ss", Locale.ROOT);
    private static final long TICKS_PER_SECOND = 10_000_000;

    private AssetValues() {}

    /** Null if Dendro can't tell. */
    static @Nullable Json asSaved(Json value, InferredType form) {
        if (value == JsonNull.NULL) {
            return null;
        }
        if (form instanceof InferredType.Choice choice) {
            return entry(value, choice);
        }
        if (form instanceof InferredType.Holder holder) {
            return holder.kind().equals("map") ? map(value, holder) : elements(value, holder.element());
        }
        if (form instanceof InferredType.Struct struct) {
            return members(value, struct);
        }
        String plain = ((InferredType.Plain) form).name();
        return switch (plain) {
            case "any" -> null;
            case "vector", "rotator", "transform", "tag" -> withSavedKeys(value);
            case "tags" ->
                value instanceof JsonArray names
                        ? JsonObject.EMPTY.with(
                                "gameplayTags",
                                JsonArray.of(names.elements().stream()
                                        .map(name -> JsonObject.EMPTY.with("tagName", name))
                                        .toList()))
                        : null;
            case "datetime" ->
                value instanceof JsonNumber ticks
                        ? new JsonString(DOTTED.format(LocalDateTime.of(1, 1, 1, 0, 0)
                                .plusSeconds(ticks.decimal().longValue() / TICKS_PER_SECOND)))
                        : null;
            case "softpath" -> value.equals(new JsonString("None")) ? new JsonString("") : value;
            // A timespan or an asset id is a number or a struct here, and text in a save.
            case "string" -> value instanceof JsonString ? value : null;
            case "float", "double" -> value instanceof JsonNumber ? value : null;
            default -> value;
        };
    }

    private static @Nullable Json entry(Json value, InferredType.Choice choice) {
        String name = value instanceof JsonString text ? text.value().replaceFirst(".*::", "") : "";
        int index = choice.values().indexOf(name);
        return index < 0 ? null : new JsonString(choice.saved().get(index));
    }

    private static @Nullable Json elements(Json value, InferredType element) {
        if (!(value instanceof JsonArray array)) {
            return value.equals(new JsonString("")) ? JsonArray.EMPTY : null;
        }
        List<Json> saved = array.elements().stream()
                .map(each -> asSaved(each, element))
                .filter(Objects::nonNull)
                .toList();
        return saved.size() == array.size() ? JsonArray.of(saved) : null;
    }

    private static @Nullable Json map(Json value, InferredType.Holder map) {
        if (!(value instanceof JsonArray pairs)) {
            return null;
        }
        JsonObject.Builder saved = JsonObject.builder();
        for (Json pair : pairs) {
            Json key = converted(pair, "key", map.key() == null ? new InferredType.Plain("name") : map.key());
            Json element = converted(pair, "value", map.element());
            if (key == null || key.isContainer() || element == null) {
                return null;
            }
            saved.add(key instanceof JsonString text ? text.value() : key.toString(), element);
        }
        return saved.build();
    }

    private static @Nullable Json converted(Json pair, String part, InferredType form) {
        Json stored = JsonPath.of(part).get(pair);
        return stored == null ? null : asSaved(stored, form);
    }

    private static @Nullable Json members(Json value, InferredType.Struct struct) {
        if (!(value instanceof JsonObject stored)) {
            return null;
        }
        JsonObject.Builder saved = JsonObject.builder();
        for (int i = 0; i < stored.size(); i++) {
            Property member = struct.member(BlueprintForms.key(stored.key(i)));
            Json converted = member == null ? null : asSaved(stored.value(i), member.form());
            if (member != null && converted != null) {
                saved.add(Member.truncated(member.key()), converted);
            }
        }
        return saved.build();
    }

    private static Json withSavedKeys(Json value) {
        if (!(value instanceof JsonObject object)) {
            return value;
        }
        JsonObject.Builder saved = JsonObject.builder();
        object.toMap().forEach((name, member) -> saved.add(Names.key(name), withSavedKeys(member)));
        return saved.build();
    }
}
