package dendro.model.schema;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Spelling;
import dendro.model.json.JsonPath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a project file's {@code containers}, and warns of a mark that would check nothing. */
final class ContainerReader {

    private final Section containers;
    private final Section structs;
    private final TypeReader types;
    private final Map<String, ContainerSpec> specs = new LinkedHashMap<>();
    private final Map<String, String> entryStructs = new LinkedHashMap<>();

    ContainerReader(Section root, TypeReader types) {
        containers = root.section("containers");
        structs = root.section("structs");
        this.types = types;
        containers.keys().forEach(this::read);
    }

    Map<String, ContainerSpec> specs() {
        return specs;
    }

    Map<String, String> entryStructs() {
        return entryStructs;
    }

    private void read(String name) {
        String[] parts = name.split("\\.", 2);
        boolean isArray = structs.get(name) == null && parts.length == 2 && structs.get(parts[0]) != null;
        boolean isKnown = isArray || structs.get(name) != null;
        if (!isKnown) {
            containers.error(name, "unknown struct; " + Spelling.hint(name, structs.keys()));
        }
        Section container = containers
                .section(name)
                .only(List.of("role", "id", "maxSlots", "columns", "allowedTags", "entries", "entry"));
        Section entry = container.section("entry").only(List.of("instance", "item", "count", "slot"));
        ContainerSpec usual = ContainerSpec.USUAL;
        ContainerSpec spec = new ContainerSpec(
                path(container, "role", usual.role()),
                path(container, "id", usual.id()),
                path(container, "maxSlots", usual.maxSlots()),
                path(container, "columns", usual.columns()),
                path(container, "allowedTags", usual.allowedTags()),
                isArray ? JsonPath.ROOT : path(container, "entries", usual.entries()),
                path(entry, "instance", usual.instance()),
                path(entry, "item", usual.item()),
                path(entry, "count", usual.count()),
                path(entry, "slot", usual.slot()));
        specs.put(name, spec);
        if (!isKnown) {
            return;
        }
        Type owner = types.type(containers, name, isArray ? parts[0] : name);
        JsonPath entries = isArray ? JsonPath.of(parts[1]) : spec.entries();
        Type array = typeAt(owner, entries);
        if (array != Scalar.ANY && !(array instanceof Type.Sequence)) {
            containers.warning(
                    name,
                    owner + " has no array " + entries
                            + ", so this inventory isn't checked; name the array of its entries");
            return;
        }
        if (!isArray) {
            spec.ownPaths().forEach((key, path) -> warnIfMissing(container, key, owner, path));
        }
        if (array instanceof Type.Sequence sequence && sequence.element() instanceof StructType struct) {
            entryStructs.put(name, struct.toString());
            spec.entryPaths().forEach((key, path) -> warnIfMissing(entry, key, struct, path));
            if (entry.get("item") == null && typeAt(struct, spec.item()) == null) {
                containers.warning(
                        name,
                        struct + " has no " + spec.item()
                                + ", so item ids aren't checked; give the id's path as \"item\" in \"entry\"");
            }
        }
    }

    private static void warnIfMissing(Section section, String key, Type struct, JsonPath path) {
        if (section.get(key) != null && typeAt(struct, path) == null) {
            section.warning(
                    key,
                    struct + " has no " + path
                            + ", so the checks that need it are off; correct the path, or remove it");
        }
    }

    /** Null if the struct has no such member. */
    private static @Nullable Type typeAt(Type struct, JsonPath path) {
        Type type = struct;
        for (JsonPath.Segment segment : path.segments()) {
            // A tag has members that no project file declares.
            if (type instanceof Scalar) {
                return Scalar.ANY;
            }
            Member member = type.child(segment);
            if (member == null) {
                return null;
            }
            type = member.type();
        }
        return type;
    }

    private static JsonPath path(Section section, String key, JsonPath usual) {
        return requireNonNullElse(section.path(key, section.string(key)), usual);
    }
}
