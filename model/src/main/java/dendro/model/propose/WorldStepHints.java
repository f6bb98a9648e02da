package dendro.model.propose;

import dendro.model.check.Checker;
import dendro.model.game.Contents;
import dendro.model.json.JsonObject;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.ItemCatalog;
import dendro.model.schema.Project;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the form of a world migration shows: how many saves the step matches, and the names to complete. */
final class WorldStepHints {
    private WorldStepHints() {}

    /** @param of ends the count, as in " of 12 saves" */
    static StepHints of(JsonObject step, Project project, Collection<Save> saves, String of) {
        Checker checker = new Checker(project);
        ItemCatalog catalog = project.game().catalog();
        List<Set<String>> held = saves.stream()
                .<Set<String>>map(save -> checker.checkWithContents(save)
                        .contents()
                        .items()
                        .map(Contents.Item::id)
                        .collect(Collectors.toCollection(() -> new TreeSet<>(String.CASE_INSENSITIVE_ORDER))))
                .toList();
        String old =
                Objects.requireNonNullElse(step.string("old"), Objects.requireNonNullElse(step.string("type"), ""));
        String kind = String.valueOf(step.string("step"));
        String inGame = "Only Dendro runs a world migration.";
        if (kind.equals("replaceItem")) {
            long count = held.stream().filter(items -> items.contains(old)).count();
            List<String> unknownFirst = held.stream()
                    .flatMap(Set::stream)
                    .distinct()
                    .sorted(Comparator.comparing((String id) -> catalog.find(id) != null)
                            .thenComparing(id -> id))
                    .toList();
            return new StepHints(
                    old.isEmpty() ? "" : "Matches " + count + of,
                    count == 0,
                    null,
                    Map.of(
                            "old",
                            unknownFirst,
                            "new",
                            catalog.rows().stream().map(ItemCatalog.Row::id).toList()),
                    List.of(),
                    List.of(),
                    inGame);
        }
        if (kind.equals("replaceClass") || kind.equals("replaceAsset")) {
            String owner = old.startsWith("/Script/") ? old : old.replaceFirst("\\..*", "");
            long count = saves.stream()
                    .filter(save -> String.valueOf(save.root()).contains(owner))
                    .count();
            return new StepHints(
                    old.isEmpty() ? "" : "Matches " + count + of,
                    count == 0,
                    null,
                    Map.of(),
                    List.of(),
                    List.of(),
                    inGame);
        }
        Function<Save, @Nullable String> name = save -> switch (kind) {
            case "renameId" -> save.key().id();
            case "renameMap" -> save.key().place();
            default -> save.typeId();
        };
        List<String> names = saves.stream()
                .filter(save -> save.key().kind() != Kind.CHARACTER)
                .map(name)
                .filter(Objects::nonNull)
                .toList();
        long count = names.stream()
                .filter(each -> each.equals(old) || (kind.equals("renameMap") && each.endsWith("_" + old)))
                .count();
        List<String> distinct = names.stream().distinct().sorted().toList();
        return new StepHints(
                old.isEmpty() ? "" : "Matches " + count + of,
                count == 0,
                null,
                Map.of("old", distinct, "type", distinct),
                List.of(),
                List.of(),
                inGame);
    }
}
