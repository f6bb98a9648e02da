package dendro.model.propose;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.propose.StepProposal.Option;
import dendro.model.propose.StepProposal.Sureness;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes that are found so far, in the order in which their steps must run. */
final class FoundChanges {
    private final Project before;
    private final Path projectFile;
    private final List<Found> all = new ArrayList<>();
    private final Set<String> scriptNames = new HashSet<>();

    /**
     * @param value the stored value that it concerns; null for any
     * @param rare whether the game never writes that value, so that the step is needed only if a save holds it
     */
    record Found(ValuePlace spot, @Nullable Json value, StepProposal proposal, boolean rare) {
        /** @param root the save, migrated to the old versions */
        boolean touches(Save save, JsonObject root, Project before) {
            for (String field : save.key().kind().fields()) {
                FieldSpec spec = before.spec(save, field);
                Integer version = SchemaVersion.of(root.loaded(field));
                for (JsonPath place : spot.owner().places().getOrDefault(spec.name(), List.of())) {
                    if (version != null
                            && version <= spec.latestFor(version)
                            && place
                                    .resolve(spot.stored())
                                    .matches(requireNonNull(root.loaded(field)))
                                    .values()
                                    .stream()
                                    .anyMatch(each -> value == null || value.equals(each))) {
                        return true;
                    }
                }
            }
            return false;
        }
    }

    FoundChanges(Project before, Path projectFile) {
        this.before = before;
        this.projectFile = projectFile;
    }

    List<Found> all() {
        return all;
    }

    void add(ValuePlace spot, @Nullable Json value, Sureness sureness, String reason, List<Option> options) {
        add(spot, value, sureness, reason, options, false);
    }

    /** Adds a step for a value that the game loads but never writes. */
    void addIfStored(ValuePlace spot, Json value, String reason, Option option) {
        add(spot, value, Sureness.CERTAIN, reason, List.of(option), true);
    }

    private void add(
            ValuePlace spot,
            @Nullable Json value,
            Sureness sureness,
            String reason,
            List<Option> options,
            boolean rare) {
        if (!hasStep(spot, value, options.get(0))) {
            all.add(new Found(
                    spot,
                    value,
                    new StepProposal(spot + (value == null ? "" : " = " + value.brief()), sureness, reason, options, 0),
                    rare));
        }
    }

    /** A script that fails until it is written, so that nothing is lost meanwhile. */
    Option script(ValuePlace spot, String task) {
        String stem = "migrations/"
                + (spot.owner().title() + "-" + spot.stored())
                        .replaceAll("[^\\p{L}\\p{N}]+", "-")
                        .replaceFirst("-$", "");
        String name = Stream.iterate(1, n -> n + 1)
                .map(n -> stem + (n == 1 ? "" : "-" + n) + ".js")
                .filter(each ->
                        !scriptNames.contains(each) && Files.notExists(ProjectFile.scriptFile(projectFile, each)))
                .findFirst()
                .orElseThrow();
        scriptNames.add(name);
        String source = """
                // data is the whole %s.
                // Replace fail() with the change. To roll back
                // after play, add function revert(data) too.
                function migrate(data) {
                  fail(%s);
                }
                """.formatted(spot.owner().title(), new JsonString("Not written yet: " + task));
        return new Option(
                "Write a script to " + task,
                "script",
                JsonObject.builder().add("file", name).build(),
                source);
    }

    /** Whether someone has written a step for this already, before updating the struct. */
    private boolean hasStep(ValuePlace spot, @Nullable Json value, Option option) {
        for (Map.Entry<String, List<JsonPath>> places : spot.owner().places().entrySet()) {
            FieldSpec field = before.described(places.getKey());
            for (Step step : field == null ? List.<Step>of() : field.steps()) {
                if (step.to() >= requireNonNull(field).latestFor(null)
                        && places.getValue().stream()
                                .anyMatch(place -> place.resolve(spot.path())
                                        .toString()
                                        .equalsIgnoreCase(step.action().path().toString()))
                        && serves(step.action(), value, option)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean serves(Step.Action action, @Nullable Json value, Option option) {
        if (action instanceof Step.Replace replace) {
            return value != null
                    && replace.values().exactIndexOf(value instanceof JsonString text ? text.value() : value.toString())
                            >= 0;
        }
        if (action instanceof Step.Convert convert) {
            return convert.type().toString().equals(option.inputs().string("type"));
        }
        Set<String> takingAway = Set.of("rename", "move", "remove");
        return action.kind().equals(option.kind())
                || (takingAway.contains(action.kind()) && takingAway.contains(option.kind()));
    }
}
