package dendro.model.push;

import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.Step;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where a migration by Dendro would give another result than the deployed build's own. */
final class DeployedSteps {
    private DeployedSteps() {}

    /** The first field whose steps differ, up to the versions that both projects have; null if there is none. */
    static @Nullable String firstDifference(Project own, Project deployed) {
        Map<String, FieldSpec> deployedFields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        fields(deployed).forEach(field -> deployedFields.put(field.name(), field));
        for (FieldSpec field : fields(own)) {
            FieldSpec other = deployedFields.get(field.name());
            if (other != null && field.enabled() && other.enabled()) {
                int shared = Math.min(field.latestFor(null), other.latestFor(null));
                if (!steps(field, shared).equals(steps(other, shared))) {
                    return field.shortName();
                }
            }
        }
        int shared = Math.min(own.gameDataVersion(), deployed.gameDataVersion());
        return worldSteps(own, shared).equals(worldSteps(deployed, shared)) ? null : "worldMigrations";
    }

    private static List<FieldSpec> fields(Project project) {
        return Stream.concat(project.fields().stream(), project.saveGames().stated().stream())
                .toList();
    }

    private static List<List<?>> steps(FieldSpec field, int upTo) {
        return field.stepsFrom(0).stream()
                .filter(step -> step.to() <= upTo)
                .<List<?>>map(step -> List.of(step.to(), effect(step.action())))
                .toList();
    }

    /** Without what changes no result: a script's name and line ends, and what a rollback does. */
    private static Step.Action effect(Step.Action action) {
        if (action instanceof Step.Script script) {
            return new Step.Script("", script.source().replace("\r\n", "\n"), script.path());
        }
        return action instanceof Step.Replace replace
                ? new Step.Replace(replace.path(), replace.values(), null)
                : action;
    }

    private static List<List<?>> worldSteps(Project project, int upTo) {
        return project.worldSteps().stream()
                .filter(step -> step.to() <= upTo)
                .<List<?>>map(step -> List.of(step.to(), step.action(), step.old(), step.replacement()))
                .toList();
    }
}
