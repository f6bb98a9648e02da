package dendro.model.game;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.schema.ContainerSpec;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the inventory containers in a save, and the rules that two separate edits can break between them. */
public final class Containers {
    private final ContainerFinder finder;

    private final List<ContainerSpec> specs;

    /** @param path the container's entries */
    public record Breach(JsonPath path, String reason) {}

    public Containers(Project project) {
        Map<String, ContainerSpec> declared = project.game().containers();
        specs = new ArrayList<>(declared.values());
        // Marking a bare array as an inventory says nothing about containers that are structs.
        if (specs.stream().allMatch(spec -> spec.entries().isRoot())) {
            specs.add(ContainerSpec.USUAL);
        }
        finder = new ContainerFinder(project.game());
    }

    /** How many things the containers of a save hold between them; 0 for no save. */
    public long stock(@Nullable Document save) {
        return in(save == null ? null : save.root()).stream()
                .flatMap(container -> container.stacks().stream())
                .mapToLong(Stack::count)
                .sum();
    }

    public List<Container> in(@Nullable Json root) {
        Contents contents = Contents.empty();
        if (root != null) {
            finder.find(root, Scalar.ANY, JsonPath.ROOT, contents);
        }
        return contents.containers();
    }

    /** The members that name what a container is for, as text or as a gameplay tag. */
    public List<JsonPath> roles() {
        return specs.stream()
                .map(ContainerSpec::role)
                .flatMap(role -> Stream.of(role, role.key("tagName")))
                .toList();
    }

    /** The members that may tell an array's elements apart, best first. */
    public List<JsonPath> ids() {
        List<JsonPath> ids = new ArrayList<>(List.of(JsonPath.of("id")));
        specs.forEach(spec -> ids.addAll(List.of(spec.instance(), spec.id())));
        return ids;
    }

    /** Every slot with two entries, and every container with more entries than slots. */
    public List<Breach> breaches(Json root) {
        List<Breach> breaches = new ArrayList<>();
        visit(root, JsonPath.ROOT, breaches);
        return breaches;
    }

    private void visit(Json value, JsonPath path, List<Breach> breaches) {
        for (ContainerSpec spec : specs) {
            if (spec.entries().get(value) instanceof JsonArray entries
                    && spec.maxSlots().get(value) instanceof JsonNumber capacity) {
                JsonPath at = path.resolve(spec.entries());
                Set<Json> slots = new HashSet<>();
                for (Json entry : entries) {
                    if (spec.slot().get(entry) instanceof JsonNumber slot
                            && slot.doubleValue() >= 0
                            && !slots.add(JsonNumber.of(slot.decimal()))) {
                        breaches.add(new Breach(at, "two entries are in slot " + slot));
                    }
                }
                if (capacity.doubleValue() > 0 && entries.size() > capacity.doubleValue()) {
                    breaches.add(new Breach(at, "there are more entries than its " + capacity + " slots"));
                }
            }
        }
        for (int i = 0; i < JsonPath.childCount(value); i++) {
            if (JsonPath.childCount(JsonPath.child(value, i)) > 0) {
                visit(JsonPath.child(value, i), path.childOf(value, i), breaches);
            }
        }
    }
}
