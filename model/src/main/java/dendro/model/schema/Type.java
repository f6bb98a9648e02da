package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type of the project file. {@code toString} gives its name there. */
@Internal
public sealed interface Type permits Scalar, StructType, Type.Choice, Type.Sequence, Type.Dictionary {

    /** What a member of this type holds when it has no default of its own. */
    Json zero();

    /** The declaration of a child of a value of this type, or null if the type has no such child. */
    default @Nullable Member child(JsonPath.Segment segment) {
        return null;
    }

    /**
     * An enum.
     *
     * @param asByte whether it is a Blueprint enum or a {@code TEnumAsByte}, which is stored by its display names
     */
    record Choice(String name, List<Entry> entries, boolean asByte) implements Type {
        /**
         * @param displayName its name, unless it has another
         * @param hidden whether the editor doesn't offer it. It still loads.
         */
        public record Entry(String name, long number, String displayName, boolean hidden) {}

        /** The values to offer, as the game writes them. */
        public List<String> values() {
            return entries.stream()
                    .filter(entry -> !entry.hidden)
                    .map(this::stored)
                    .toList();
        }

        /** The value, as the game writes it, that Unreal finds for a name in any letter case, with or without its {@code EName::}. */
        public @Nullable String find(String text) {
            String bare = text.contains("::") ? text.substring(text.lastIndexOf("::") + 2) : text;
            for (Entry entry : entries) {
                if (entry.name.equalsIgnoreCase(bare) || entry.name.equalsIgnoreCase(text)) {
                    return stored(entry);
                }
            }
            for (Entry entry : asByte ? entries : List.<Entry>of()) {
                // Without a display name of its own, the editor shows OneHanded as "One Handed".
                boolean spaced = entry.displayName.equals(entry.name)
                        && entry.name.replace("_", "").equalsIgnoreCase(text.replace(" ", ""));
                if (entry.displayName.equalsIgnoreCase(text) || (spaced && text.contains(" "))) {
                    return stored(entry);
                }
            }
            return null;
        }

        /** The value, as the game writes it, that has a number; null if none has. */
        public @Nullable String find(long number) {
            return entries.stream()
                    .filter(entry -> entry.number == number)
                    .map(this::stored)
                    .findFirst()
                    .orElse(null);
        }

        private String stored(Entry entry) {
            return asByte ? entry.displayName : entry.name;
        }

        @Override
        public Json zero() {
            String zero = find(0);
            return zero == null ? JsonNumber.of(0) : new JsonString(zero);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** An array, or a set if {@code unique}. */
    record Sequence(Type element, boolean unique) implements Type {
        @Override
        public Json zero() {
            return JsonArray.EMPTY;
        }

        @Override
        public @Nullable Member child(JsonPath.Segment segment) {
            return segment instanceof JsonPath.Name ? null : Member.of("", element);
        }

        @Override
        public String toString() {
            return (unique ? "set<" : "array<") + element + ">";
        }
    }

    /** A map. */
    record Dictionary(Type key, Type element) implements Type {
        @Override
        public Json zero() {
            return JsonObject.EMPTY;
        }

        @Override
        public @Nullable Member child(JsonPath.Segment segment) {
            return segment instanceof JsonPath.Index ? null : Member.of("", element);
        }

        @Override
        public String toString() {
            return "map<" + (key == Scalar.STRING ? "" : key + ",") + element + ">";
        }
    }
}
