package dendro.model.change;

import static java.util.Objects.requireNonNull;

import dendro.model.check.Checker;
import dendro.model.game.Containers;
import dendro.model.json.Clash;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import dendro.model.migration.SaveGameDefaults;
import dendro.model.migration.SaveGameSets;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges a change's values with those that someone else has saved, without breaking a container or mixing versions. */
final class ValueMerge {
    private final Checker checker;
    private final Containers containers;

    record Result(Change change, @Nullable Conflict conflict) {}

    /** What stays the same however a merge is tried. */
    private record Sides(
            Change change,
            Change mine,
            Save baseSave,
            Save theirSave,
            @Nullable SaveGameDefaults defaults,
            JsonObject base) {}

    ValueMerge(Checker checker, Containers containers) {
        this.checker = checker;
        this.containers = containers;
    }

    /**
     * @param mine the change, against the fresh save
     * @param baseSave the save that the change was made on, after the parts that are replayed
     * @param theirSave the fresh save, after the same parts
     */
    Result merge(Change change, Change mine, Save baseSave, Save theirSave, Map<Integer, Clash.Side> choices) {
        SaveGameDefaults defaults = SaveGameDefaults.of(theirSave.document(), checker.project());
        JsonObject base = values(baseSave, defaults);
        JsonObject own = values(change.save(), defaults);
        JsonObject theirs = defaults != null ? defaults.filled() : requireNonNull(theirSave.root());
        Sides sides = new Sides(change, mine, baseSave, theirSave, defaults, base);
        List<JsonPath> tied = new StackTransfers(containers, base, own)
                .endangered(theirs, () -> clashesOf(merge(sides, own, theirs, Map.of())));
        if (tied.isEmpty()) {
            return merge(sides, own, theirs, choices);
        }
        // The tied fields are the first clash, and the side that loses it gives up all its changes to them.
        Map<Integer, Clash.Side> others = new HashMap<>();
        choices.forEach((index, side) -> others.put(index - 1, side));
        boolean keepsStored = others.remove(-1) == Clash.Side.THEIRS;
        JsonObject ownRest = keepsStored ? taking(own, base, tied) : own;
        JsonObject theirRest = keepsStored ? theirs : taking(theirs, base, tied);
        Result rest = merge(sides, ownRest, theirRest, others);
        if (choices.containsKey(0) && rest.conflict() == null) {
            return rest;
        }
        JsonPath first = tied.get(0);
        List<Clash> clashes =
                new ArrayList<>(List.of(new Clash(first, first.get(base), first.get(theirs), first.get(own))));
        clashes.addAll(clashesOf(others.isEmpty() ? rest : merge(sides, ownRest, theirRest, Map.of())));
        return new Result(
                rest.change(),
                new Conflict(
                        "You moved, split or merged items, and something else has changed them or their containers since. Merging could create or destroy items, so keep or replace all of "
                                + tied.stream().map(JsonPath::toString).collect(Collectors.joining(" and ")),
                        clashes));
    }

    private static List<Clash> clashesOf(Result result) {
        Conflict conflict = result.conflict();
        return conflict == null ? List.of() : conflict.clashes();
    }

    private static JsonObject taking(JsonObject root, JsonObject from, List<JsonPath> fields) {
        JsonObject result = root;
        for (JsonPath field : fields) {
            String name = requireNonNull(field.lastName());
            Json value = field.get(from);
            result = value == null ? result.without(name) : result.with(name, value);
        }
        return result;
    }

    private Result merge(Sides sides, JsonObject own, JsonObject theirs, Map<Integer, Clash.Side> choices) {
        Change change = sides.change;
        Save theirSave = sides.theirSave;
        JsonObject base = sides.base;
        SaveGameDefaults defaults = sides.defaults;
        Set<JsonPath> whole = new HashSet<>();
        for (String field : Project.fieldsOf(theirSave)) {
            FieldSpec spec = checker.project().spec(theirSave, field);
            if (Stream.of(base, theirs, own)
                            .map(root -> spec.versionOf(root.loaded(field)))
                            .distinct()
                            .count()
                    > 1) {
                Stream.of(theirs, own)
                        .filter(root -> root.indexOf(field) >= 0)
                        .forEach(root -> whole.add(JsonPath.of(root.key(root.indexOf(field)))));
            }
        }
        Set<JsonPath> versioned = Set.copyOf(whole);
        Function<Map<Integer, Clash.Side>, Merge.Result> merging = chosen -> Merge.of(
                base,
                theirs,
                own,
                new Merge.Rules(
                        containers.ids(),
                        change.intent().counted(),
                        change.intent().insisted(),
                        whole,
                        chosen,
                        path -> isDouble(theirSave, path)));
        Merge.Result merged = merging.apply(Map.of());
        List<Containers.Breach> known = Stream.of(theirs, own)
                .flatMap(root -> containers.breaches(root).stream())
                .toList();
        Json tried = requireNonNull(merged.merged());
        List<Containers.Breach> broken = containers.breaches(tried).stream()
                .filter(breach -> !known.contains(breach))
                .toList();
        broken.forEach(breach -> whole.add(
                Objects.equals(containerId(breach, own), containerId(breach, tried))
                        ? breach.path()
                        : breach.path().head(1)));
        if (!broken.isEmpty() || !choices.isEmpty()) {
            merged = merging.apply(choices);
        }
        Json result = SaveGameSets.withoutRepeats(
                requireNonNull(merged.merged()),
                theirSave.document(),
                checker.project().saveGames());
        Document document = theirSave
                .document()
                .withRoot(
                        defaults == null
                                ? result
                                : defaults.toStore(result, change.save().value(JsonPath.ROOT)),
                        sides.baseSave.document(),
                        change.after());
        Document after = requireNonNull(change.after());
        if (after.encoding() != sides.baseSave.document().encoding()
                && document.encoding().readableByUnreal() == after.encoding()) {
            document = document.withEncoding(after.encoding());
        }
        Change landed = sides.mine.withAfter(document).with(landed(change.intent(), merged, choices));
        List<Clash> clashes = merged.clashes();
        if (clashes.size() <= choices.size()) {
            return new Result(landed, null);
        }

        String why = "";
        if (!broken.isEmpty()) {
            why = "; after merging, " + broken.get(0).reason();
        } else if (clashes.stream().anyMatch(clash -> versioned.contains(clash.path()))) {
            why = "; the field's " + (change.key().kind().isBytes() ? "version" : "schemaVersion")
                    + " changed, so the field can't be merged. Keep or replace the whole field";
        }
        return new Result(
                landed,
                new Conflict("Since your edit, something else has changed " + Conflict.paths(clashes) + why, clashes));
    }

    private JsonObject values(Save save, @Nullable SaveGameDefaults defaults) {
        Json filled = SaveGameDefaults.filled(save, checker.project());
        return (JsonObject) (defaults == null ? filled : defaults.withoutRemovedKeys(filled));
    }

    /** The game may change a value twice a second, so a single value that was resolved for mine stays so. */
    private static Intent landed(Intent intent, Merge.Result merged, Map<Integer, Clash.Side> choices) {
        Stream<JsonPath> chosen = IntStream.range(0, merged.clashes().size())
                .filter(i -> choices.get(i) == Clash.Side.MINE)
                .mapToObj(merged.clashes()::get)
                .filter(clash -> Stream.of(clash.mine(), clash.theirs())
                        .allMatch(side -> side != null && JsonPath.childCount(side) == 0))
                .map(Clash::path);
        // A sum on top of someone else's value is a new value, even in a revert, and so must be in range.
        return intent.withPurpose(intent.counted().isEmpty() ? intent.purpose() : Intent.Purpose.EDIT)
                .withCounted(intent.counted().stream().map(merged::moved).collect(Collectors.toSet()))
                .withInsisted(Stream.concat(intent.insisted().stream(), chosen)
                        .map(merged::moved)
                        .collect(Collectors.toSet()));
    }

    /** If a container has moved, its path in the merged save isn't the one in mine, and its whole field clashes. */
    private List<@Nullable Json> containerId(Containers.Breach breach, Json root) {
        return containers.ids().stream()
                .<@Nullable Json>map(id -> breach.path().parent().resolve(id).get(root))
                .toList();
    }

    private boolean isDouble(Save save, JsonPath path) {
        // A SaveGame's numbers are never widened floats.
        if (save.key().kind().isBytes()) {
            return true;
        }
        String field = save.key().kind().field(path.head(1).lastName());
        Member member = field == null
                ? null
                : Member.of(field, checker.project().spec(save, field).type()).at(path.from(1));
        return member != null && member.type() == Scalar.DOUBLE;
    }
}
