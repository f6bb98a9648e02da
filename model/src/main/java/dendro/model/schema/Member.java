package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A struct's member, or with an empty name the element of an array, set or map.
 *
 * @param initial the default that the project file gives
 * @param binary null unless it is in a SaveGame
 */
@Internal
public record Member(
        String name,
        Type type,
        @Nullable Json initial,
        @Nullable BigDecimal min,
        @Nullable BigDecimal max,
        String doc,
        @Nullable Binary binary) {
    /**
     * What a member of a SaveGame adds. Its name is its key, and its default is unknown unless it has an initial value.
     *
     * @param tagged whether it is a struct that may hold only some of its members
     * @param guessed whether the types inside it were guessed from its bytes
     * @param dropped whether the game's class surely doesn't have it
     */
    public record Binary(boolean tagged, boolean guessed, boolean dropped) {}

    public Member(
            String name,
            Type type,
            @Nullable Json initial,
            @Nullable BigDecimal min,
            @Nullable BigDecimal max,
            String doc) {
        this(name, type, initial, min, max, doc, null);
    }

    public static Member of(String name, Type type) {
        return new Member(name, type, null, null, null, "");
    }

    /** The value that the game has when the save has none. */
    public Json defaultValue() {
        if (binary != null && initial != null) {
            return initial;
        }
        return initial == null ? type.zero() : Conversion.complete(initial, type);
    }

    public boolean hasKnownDefault() {
        return binary == null || initial != null;
    }

    /** The key that Unreal saves this member under. */
    public String key() {
        if (binary != null) {
            return name;
        }
        String lowered = name.isEmpty()
                ? ""
                : Character.toLowerCase(name.charAt(0)) + name.substring(1).replace("ID", "Id");
        return truncated(lowered);
    }

    /** Unreal cuts a key with two or more underscores at the second-last one. */
    public static String truncated(String key) {
        int last = key.indexOf('_') < 0 ? -1 : key.lastIndexOf('_');
        int cut = last < 0 ? -1 : key.lastIndexOf('_', last - 1);
        return cut < 0 ? key : key.substring(0, cut);
    }

    public boolean allows(BigDecimal value) {
        return (min == null || value.compareTo(min) >= 0) && (max == null || value.compareTo(max) <= 0);
    }

    /** The limits that the project file sets, as in "1 to 60" or "at least 0"; empty if it sets none. */
    public String limits() {
        if (min != null && max != null) {
            return JsonNumber.of(min) + " to " + JsonNumber.of(max);
        }
        return min != null ? "at least " + JsonNumber.of(min) : max != null ? "at most " + JsonNumber.of(max) : "";
    }

    /** The declaration at a path inside this one, or null. */
    public @Nullable Member at(JsonPath path) {
        Member member = this;
        for (JsonPath.Segment segment : path.segments()) {
            member = member == null ? null : member.type.child(segment);
        }
        return member;
    }
}
