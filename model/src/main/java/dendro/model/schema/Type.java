package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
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

    /** An enum. */
    record Choice(String name, List<String> values) implements Type {
        /** The value that Unreal finds for a name in any letter case, with or without its {@code EName::}. */
        public @Nullable String find(String text) {
            String bare = text.contains("::") ? text.substring(text.lastIndexOf("::") + 2) : text;
            for (String value : values) {
                if (value.equalsIgnoreCase(bare) || value.equalsIgnoreCase(text)) {
                    return value;
                }
            }
            return null;
        }

        @Override
        public Json zero() {
            return new JsonString(values.isEmpty() ? "" : values.get(0));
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
    record Dictionary(Type element) implements Type {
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
            return "map<" + element + ">";
        }
    }
}
