package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.schema.SchemaVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A type that was guessed or read from a header, and that may have no name in the project file yet. */
sealed interface InferredType {
    /** A type that every project file has. */
    record Plain(String name) implements InferredType {
        static final Plain ANY = new Plain("any");

        /** Written as {@code any}, but for lack of values, so that a struct with the same members may fill it in. */
        static final Plain UNSEEN = new Plain("");

        boolean isNumber() {
            return name.matches("byte|u?int\\d+|float|double");
        }
    }

    /**
     * @param kind array, set or map
     * @param key that of a map whose keys the game can fail to read; otherwise null
     */
    record Holder(
            String kind, InferredType element, @Nullable InferredType key) implements InferredType {
        Holder(String kind, InferredType element) {
            this(kind, element, null);
        }

        static Holder map(InferredType key, InferredType element) {
            boolean canFail = key instanceof Choice
                    || (key instanceof Plain plain
                            && (plain.isNumber() || plain.name().matches("guid|datetime")));
            return new Holder("map", element, canFail ? key : null);
        }
    }

    /**
     * @param entries the values as the project file has them
     * @param scoped whether a SaveGame has the enum's name before a value's
     * @param shown the values' display names
     */
    record Choice(String name, List<Json> entries, boolean asByte, Place place, boolean scoped, List<String> shown)
            implements InferredType {
        /** Its values as a save has them. */
        List<String> saved() {
            return entries.stream()
                    .map(entry -> entry instanceof JsonObject described
                                    && described.get("displayName") instanceof JsonString shown
                            ? shown.value()
                            : nameOf(entry))
                    .toList();
        }

        /** Their names. */
        List<String> values() {
            return entries.stream().map(Choice::nameOf).toList();
        }

        static String nameOf(Json entry) {
            return entry instanceof JsonString plain
                    ? plain.value()
                    : String.valueOf(((JsonObject) entry).string("name"));
        }

        /** Whether this is the value that a member without a default has. */
        boolean isZero(Json value) {
            return entries.get(0) instanceof JsonString first
                    ? first.sameValue(value)
                    : ((JsonObject) entries.get(0)).get("value") == null
                            && Stream.of(values(), saved())
                                    .anyMatch(names -> new JsonString(names.get(0)).sameValue(value));
        }
    }

    /** Its members are added after it is made, so that it can hold itself. */
    final class Struct implements InferredType {
        private final String name;
        private final String owner;
        private final @Nullable Place place;
        private boolean partial;
        private final List<Property> members = new ArrayList<>();

        /** @param owner goes before the name if that is taken */
        Struct(String name, String owner) {
            this.name = name;
            this.owner = owner;
            place = null;
        }

        /** One that the game declares. */
        Struct(String name, Place place) {
            this.name = name;
            this.place = place;
            owner = "";
        }

        @Nullable
        Place place() {
            return place;
        }

        /** Whether it may have members that weren't read. */
        boolean isPartial() {
            return partial;
        }

        void markPartial() {
            partial = true;
        }

        /** The default of its {@code SchemaVersion}; null if it has no such member, or that default couldn't be read. */
        @Nullable
        Integer defaultVersion() {
            Property member = member(SchemaVersion.KEY);
            if (member == null || member.source() == null || !member.source().defaultKnown()) {
                return null;
            }
            return member.details().get("default") instanceof JsonNumber number
                    ? number.decimal().intValue()
                    : 0;
        }

        String name() {
            return name;
        }

        String owner() {
            return owner;
        }

        List<Property> members() {
            return members;
        }

        @Nullable
        Property member(String key) {
            return members.stream()
                    .filter(member -> member.key().equalsIgnoreCase(key))
                    .findFirst()
                    .orElse(null);
        }

        List<String> keys() {
            return members.stream().map(Property::key).toList();
        }
    }

    /** What is left inside all arrays, sets and maps. */
    default InferredType innermost() {
        return this instanceof Holder holder ? holder.element().innermost() : this;
    }
}
