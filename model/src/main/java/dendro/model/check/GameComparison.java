package dendro.model.check;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.Merge;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.schema.Conversion;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Type;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How the steps' prediction for one field compares with what the game saved after loading it.
 *
 * @param differences from the prediction to the game's result, by their paths in the save
 */
public record GameComparison(Key key, String field, Result result, List<Difference> differences) {

    /** {@code toString} gives it in words. */
    public enum Result {
        AGREES("agrees with the steps"),
        DISAGREES("disagrees with the steps"),
        /** The game rewrote the field but kept its old number, so it will migrate it again at each load. */
        STALE_VERSION("StaleVersion: the game's function didn't raise schemaVersion"),
        /** The game only writes a field that is marked dirty, and migrating marks nothing. */
        NOT_SAVED("not saved by the game since"),
        NO_PREDICTION("no prediction: its steps fail, or it is stale already"),
        MISSING("missing or unreadable afterwards");

        private final String words;

        Result(String words) {
            this.words = words;
        }

        public boolean isFault() {
            return this != AGREES && this != NOT_SAVED;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** Whether at least one field was compared, and none is faulty. With no outdated field there is nothing to confirm. */
    @Internal
    public static boolean confirms(List<GameComparison> all) {
        return all.stream().noneMatch(each -> each.result.isFault())
                && (all.isEmpty() || all.stream().anyMatch(each -> each.result == Result.AGREES));
    }

    /** One comparison for each outdated field of the save from before. */
    public static List<GameComparison> of(Checker checker, Save before, @Nullable Save after) {
        JsonObject saved = after == null ? null : after.root();
        return checker.fields(before).stream()
                .filter(field -> field.report().verdict() == Verdict.OUTDATED)
                .map(field -> of(
                        before,
                        field,
                        saved == null ? null : saved.loaded(field.report().name())))
                .toList();
    }

    /** As in "12 outdated fields: 9 in agreement, 2 in disagreement, 1 not saved by the game since". */
    public static String summary(List<GameComparison> all) {
        String counts = all.stream()
                .collect(Collectors.groupingBy(GameComparison::result, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> Words.number(count.getValue()) + " "
                        + switch (count.getKey()) {
                            case AGREES -> "in agreement";
                            case DISAGREES -> "in disagreement";
                            case STALE_VERSION -> "with a StaleVersion";
                            case NO_PREDICTION -> "with no prediction";
                            case NOT_SAVED, MISSING -> count.getKey().toString();
                        })
                .collect(Collectors.joining(", "));
        return Words.count(all.size(), "outdated field") + (all.isEmpty() ? "" : ": " + counts);
    }

    private static GameComparison of(Save before, FieldCheck field, @Nullable Json saved) {
        String name = field.report().name();
        JsonObject migrated = field.migrated();
        if (!(saved instanceof JsonObject actual)) {
            return new GameComparison(before.key(), name, Result.MISSING, List.of());
        }
        if (actual.sameValue(field.path().get(before.root())) || migrated == null) {
            return new GameComparison(
                    before.key(), name, migrated == null ? Result.NO_PREDICTION : Result.NOT_SAVED, List.of());
        }
        Type type = field.spec().type();
        List<Difference> differences =
                Difference.between(Conversion.loaded(migrated, type), Conversion.loaded(actual, type)).stream()
                        .filter(difference -> !Merge.alike(difference.before(), difference.after()))
                        .map(difference -> new Difference(
                                field.path().resolve(difference.path()), difference.before(), difference.after()))
                        .toList();
        Integer version = SchemaVersion.of(actual);
        boolean stale = version != null && version < field.report().latest();
        return new GameComparison(
                before.key(),
                name,
                stale ? Result.STALE_VERSION : differences.isEmpty() ? Result.AGREES : Result.DISAGREES,
                differences);
    }
}
