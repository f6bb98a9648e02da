package dendro.model.propose;

import dendro.model.infer.CoreRedirects;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.schema.Type;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What proves that two names mean one thing: a Blueprint member's GUID, or a Core Redirect. */
final class RenameProofs {
    private final Json before;
    private final Json after;
    private final CoreRedirects redirects;

    /** @param before the old project file */
    RenameProofs(Json before, Json after, CoreRedirects redirects) {
        this.before = before;
        this.after = after;
        this.redirects = redirects;
    }

    /** Why an old member is a new one, as a sentence; null if nothing says so. */
    @Nullable
    String proof(ValuePlace old, ValuePlace now) {
        if (old.holder() == null || !old.isBeside(now)) {
            return null;
        }
        Json guid = guid(before, old);
        if (guid != null && guid.equals(guid(after, now))) {
            return "The Blueprint member has the same GUID.";
        }
        boolean redirected = Stream.of(old.holder(), now.holder())
                .anyMatch(struct -> redirects.renamesMember(
                        String.valueOf(struct),
                        old.member().name(),
                        now.member().name()));
        return redirected && !old.name().equalsIgnoreCase(now.name()) ? "A Core Redirect renames the member." : null;
    }

    /** The value that a Core Redirect gives an old one, as the game writes it; null if none does. */
    @Nullable
    String redirected(Type.Choice old, String value, Type.Choice now) {
        return Stream.of(old, now)
                .map(type -> redirects.value(type.name(), value))
                .filter(Objects::nonNull)
                .map(now::find)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Json guid(Json file, ValuePlace spot) {
        return JsonPath.of("structs")
                .key(String.valueOf(spot.holder()))
                .key(spot.member().name())
                .key("guid")
                .get(file);
    }
}
