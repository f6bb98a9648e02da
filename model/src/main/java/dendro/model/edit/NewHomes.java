package dendro.model.edit;

import static java.util.Objects.requireNonNull;

import dendro.model.Spelling;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.Conversion;
import dendro.model.schema.Member;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The members that a save lacks, and that a value which the game would drop may have moved to. */
final class NewHomes {
    private static final int MOST = 6;

    private final Save save;
    private final ValueTypes declarations;
    private final JsonPath dropped;
    private final Json value;
    private final List<JsonPath> homes = new ArrayList<>();

    NewHomes(Save save, ValueTypes declarations, JsonPath dropped, Json value) {
        this.save = save;
        this.declarations = declarations;
        this.dropped = dropped;
        this.value = value;
    }

    List<JsonPath> likeliestFirst() {
        // A value can't leave the element that it is in.
        JsonPath scope = dropped.parent();
        while (scope.size() > 1
                && declarations.current(scope.parent()) != null
                && requireNonNull(declarations.current(scope.parent())).type() instanceof StructType) {
            scope = scope.parent();
        }
        collect(scope);
        if (scope.size() == 1 && save.key().kind() == Kind.CHARACTER) {
            Kind.CHARACTER.fields().stream()
                    .filter(field -> !field.equalsIgnoreCase(dropped.head(1).lastName()))
                    .map(JsonPath::of)
                    .forEach(this::collect);
        }
        return homes.stream()
                .filter(home -> likeness(home) > 0 || home.startsWith(dropped.parent()))
                .sorted(Comparator.comparingDouble((JsonPath home) -> -likeness(home))
                        .thenComparing(home -> !home.startsWith(dropped.head(1)))
                        .thenComparing(JsonPath::size))
                .limit(MOST)
                .toList();
    }

    private void collect(JsonPath path) {
        Member owner = declarations.current(path);
        if (owner == null || !(owner.type() instanceof StructType struct)) {
            return;
        }
        JsonObject present = path.get(declarations.migrated()) instanceof JsonObject object ? object : JsonObject.EMPTY;
        for (Member missing : struct.missingFrom(present)) {
            if (!missing.name().equalsIgnoreCase(SchemaVersion.KEY)
                    && Conversion.problems(value, missing).isEmpty()
                    && !(missing.type() instanceof Type.Choice && value instanceof JsonNumber)) {
                homes.add(path.key(missing.key()));
            }
        }
        struct.members().forEach(member -> collect(path.key(member.key())));
    }

    private double likeness(JsonPath home) {
        return Spelling.likeness(String.valueOf(dropped.lastName()), String.valueOf(home.lastName()));
    }
}
