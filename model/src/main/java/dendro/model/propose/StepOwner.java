package dendro.model.propose;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.ProjectDraft;
import dendro.model.json.JsonPath;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.StructPlaces;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The field, or the struct with several uses, whose list a step joins.
 *
 * @param versions for each field that gets the step, by {@link FieldSpec#name}, the version that it leads to
 * @param places for each of those fields, where the owner lay in the old type
 */
record StepOwner(String chain, String title, Map<String, Integer> versions, Map<String, List<JsonPath>> places) {
    static StepOwner ofField(@Nullable FieldSpec old, FieldSpec now) {
        return new StepOwner(
                now.name(),
                now.shortName(),
                Map.of(now.name(), version(old, now)),
                Map.of(now.name(), List.of(JsonPath.ROOT)));
    }

    static StepOwner ofStruct(String struct, Project before, Project after) {
        Map<String, Integer> versions = new LinkedHashMap<>();
        Map<String, List<JsonPath>> places = new LinkedHashMap<>();
        for (FieldSpec now : after.fields()) {
            FieldSpec old = before.described(now.name());
            List<JsonPath> earlier = old == null || !now.enabled() ? List.of() : StructPlaces.of(struct, old.type());
            if (!StructPlaces.of(struct, now.type()).isEmpty()) {
                versions.put(now.name(), earlier.isEmpty() ? 0 : version(old, now));
                places.put(now.name(), earlier);
            }
        }
        return new StepOwner(ProjectDraft.structChain(struct), struct, versions, places);
    }

    private static int version(@Nullable FieldSpec old, FieldSpec now) {
        return Math.max(now.latestFor(null), old == null ? 0 : old.latestFor(null) + 1);
    }

    boolean hasSeveralPlaces() {
        return places.values().stream().mapToInt(List::size).sum() > 1;
    }

    boolean isCharacterField() {
        return chain.startsWith("character.");
    }

    /** A path inside the owner, as messages spell it. */
    String spell(JsonPath path) {
        return path.isRoot() ? title : title + (path.toString().startsWith("[") ? "" : ".") + path;
    }

    ProjectDraft add(ProjectDraft draft, StepProposal.Option option) {
        ProjectDraft added = ProjectDraft.isStructChain(chain)
                ? draft.addingStructStep(chain, versions, option.kind(), option.inputs())
                : draft.addingStep(chain, requireNonNull(versions.get(chain)), option.kind(), option.inputs());
        return option.script() == null
                ? added
                : added.withScript(requireNonNull(option.inputs().string("file")), option.script());
    }
}
