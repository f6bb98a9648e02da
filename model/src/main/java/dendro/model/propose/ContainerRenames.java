package dendro.model.propose;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.ProjectDraft;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.ContainerSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import dendro.model.schema.StructPlaces;
import dendro.model.schema.Type;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps the project file's {@code containers} pointing at the members that proposed steps rename. */
final class ContainerRenames {
    private static final JsonPath CONTAINERS = JsonPath.of("containers");

    private final Project before;
    /** The new names, by {@code Struct.member}. */
    private final Map<String, String> renames = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    ContainerRenames(Project before) {
        this.before = before;
    }

    void add(ValuePlace renamed, String newName) {
        renames.put(renamed.holder() + "." + renamed.member().name(), newName);
    }

    ProjectDraft applyTo(ProjectDraft draft) {
        ProjectDraft result = draft;
        for (Map.Entry<String, ContainerSpec> mark : before.game().containers().entrySet()) {
            String name = mark.getKey();
            ContainerSpec spec = mark.getValue();
            JsonPath at = CONTAINERS.key(name);
            result =
                    follow(result, at.key("entry"), before.game().entryStructs().get(name), spec.entryPaths());
            if (!spec.entries().isRoot()) {
                result = follow(result, at, name, spec.ownPaths());
            } else if (renames.containsKey(name)) {
                Json value = requireNonNull(at.get(result.document().root()));
                result = result.withEntry(CONTAINERS.key(spec.struct(name) + "." + renames.get(name)), value)
                        .withEntry(at, null);
            }
        }
        return result;
    }

    private ProjectDraft follow(
            ProjectDraft draft, JsonPath section, @Nullable String struct, Map<String, JsonPath> paths) {
        Type type = struct == null ? null : typeOf(struct);
        ProjectDraft result = draft;
        for (Map.Entry<String, JsonPath> path : paths.entrySet()) {
            JsonPath now = type == null ? path.getValue() : renamed(type, path.getValue());
            if (!now.equals(path.getValue())) {
                result = result.withEntry(section.key(path.getKey()), new JsonString(now.toString()));
            }
        }
        return result;
    }

    private JsonPath renamed(Type struct, JsonPath path) {
        JsonPath now = JsonPath.ROOT;
        Type holder = struct;
        for (JsonPath.Segment segment : path.segments()) {
            Member member = holder.child(segment);
            String newName = member == null ? null : renames.get(holder + "." + member.name());
            now = newName == null ? now.then(segment) : now.key(newName);
            holder = member == null ? Scalar.ANY : member.type();
        }
        return now;
    }

    /** Null if no field uses the struct. */
    private @Nullable Type typeOf(String struct) {
        return before.fields().stream()
                .flatMap(field -> StructPlaces.of(struct, field.type()).stream()
                        .map(place -> requireNonNull(Member.of("", field.type()).at(place))
                                .type()))
                .findFirst()
                .orElse(null);
    }
}
