package dendro.model.change;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.binary.BlobContent;
import dendro.model.binary.SaveGame;
import dendro.model.check.Checker;
import dendro.model.check.MigrationPlanner;
import dendro.model.check.Rollback;
import dendro.model.game.Containers;
import dendro.model.json.Clash;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.Write;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries a change over to what its save has become since it was read. */
@Internal
public final class Rebase {
    private final Checker checker;
    private final ReplayedParts redo;
    private final Containers containers;
    private final ValueMerge values;
    private final Function<String, Checker> stepsOfPush;

    /** @param change against the fresh save; where a clash is not resolved, it holds mine */
    public record Result(Change change, @Nullable Conflict conflict) {}

    /** @param stepsOfPush gives a checker with the steps that a push ran, by its id */
    public Rebase(Checker checker, Supplier<MigrationPlanner> planner, Function<String, Checker> stepsOfPush) {
        this.stepsOfPush = stepsOfPush;
        this.checker = checker;
        this.redo = new ReplayedParts(checker, planner);
        this.containers = new Containers(checker.project());
        this.values = new ValueMerge(checker, containers);
    }

    /** How many things a change adds to its save's containers; negative if it gives some away. */
    public long gain(Change change) {
        return containers.stock(change.after()) - containers.stock(change.beforeDocument());
    }

    /** Resolves every clash for one side. A file that now holds another character stays in conflict with mine. */
    public Result onto(Change change, @Nullable Save fresh, Conflict conflict, Clash.Side preferred) {
        Map<Integer, Clash.Side> choices = new HashMap<>();
        IntStream.range(0, conflict.clashes().size()).forEach(i -> choices.put(i, preferred));
        return onto(change, fresh, choices);
    }

    /**
     * What is left to do of a change that was made on top of another, once that one is written.
     *
     * @return a change against the save as the written one left it
     */
    public Change remainder(Change later, Change written) {
        Change done = onto(written, later.before(), Map.of()).change();
        Intent intent =
                later.intent().withOperation(null, null).withReverts(null).withMarked(Set.of());
        if (written.intent().migrates()) {
            intent = intent.withMigration(false).withNewPlace(null);
        }
        if (Objects.equals(intent.group(), written.intent().group())) {
            intent = intent.inGroup(null);
        }
        Key key = done.deletes() ? done.key() : done.keyAfter();
        Save before = done.deletes()
                ? null
                : new Save(key, done.save().document(), done.save().origin());
        return new Change(key, before, later.after(), intent);
    }

    /** @param choices how to resolve the clashes that a call without any reported, by their index */
    public Result onto(Change change, @Nullable Save fresh, Map<Integer, Clash.Side> choices) {
        Document stored = fresh == null ? null : fresh.document();
        Intent intent = change.intent();
        Change mine = change.against(fresh);
        if (Write.same(change.beforeDocument(), stored)) {
            return new Result(fresh == null && change.after() == null ? change : mine, null);
        }
        boolean repeatable = intent.isRepeatable() && intent.group() == null;
        if (repeatable && Write.same(change.after(), stored)) {
            return new Result(mine, null);
        }
        Save before = change.before();
        Document after = change.after();
        // A realm sets updatedAt and respells values by itself, which is no change by someone else.
        if (fresh != null && fresh.origin().onRealm() && !fresh.key().kind().isBytes()) {
            if (before != null
                    && RealmShape.holds(stored, before.document())
                    && (repeatable || hasOldValues(fresh, change))) {
                return new Result(
                        after == null
                                ? mine
                                : mine.withAfter(RealmShape.carried(fresh.document(), before.document(), after)),
                        null);
            } else if (repeatable && RealmShape.holds(stored, after)) {
                return new Result(mine.withAfter(stored), null);
            }
        }
        if (intent.purpose() == Intent.Purpose.RESET) {
            return reset(change, mine, choices);
        }
        String occupant = otherCharacter(change, fresh);
        if (occupant != null) {
            // No choice overwrites another character.
            return whole(
                    change,
                    mine,
                    choices.containsValue(Clash.Side.MINE) ? Map.of() : choices,
                    "The file now holds another character, " + occupant
                            + ", whom Dendro won't overwrite. Delete that character, or move its file out of the folder, if it must make room. If your character has moved to another file, make the change there by hand");
        }
        if (intent.group() != null) {
            return whole(
                    change,
                    mine,
                    choices,
                    "Someone else changed the save, and a change that creates, moves or deletes characters, or spans several saves, is never merged");
        }
        if (fresh == null || before == null) {
            return whole(
                    change, mine, choices, fresh == null ? gone(change) : "Someone else created a save with this key");
        }
        if (before.root() == null || fresh.root() == null || (after != null && !(after.root() instanceof JsonObject))) {
            return whole(
                    change,
                    mine,
                    choices,
                    "Someone else changed the save, and text that isn't valid JSON can't be merged");
        }
        if (change.key().kind().isBytes() && !isMergeable(change, fresh)) {
            return whole(
                    change,
                    mine,
                    choices,
                    "Someone else changed the save, and a file that is replaced as a whole can't be merged");
        }

        try {
            Result rolledBack = rolledBack(change, before, fresh, choices);
            if (rolledBack != null) {
                return rolledBack;
            }
            Operation.Done done = after == null ? null : redo.operation(change, fresh);
            if (done != null && intent.operated() == null) {
                Intent replayed = intent.withCounted(done.counted()).withOperation(done.operation(), null);
                return new Result(new Change(change.key(), fresh, done.after(), replayed), null);
            }
            Save base = redo.migrationAndMarks(
                    done == null ? before : before.with(requireNonNull(intent.operated())), intent);
            Save theirs = redo.migrationAndMarks(done == null ? fresh : fresh.with(done.after()), intent);
            if (after == null || base == null || theirs == null) {
                return after == null && theirs == null
                        ? new Result(mine, null)
                        : whole(change, mine, choices, "Someone else changed the save that this change deletes");
            }
            ValueMerge.Result merged = values.merge(change, mine, base, theirs, choices);
            Intent landed = merged.change().intent();
            if (done != null) {
                landed = landed.withOperation(done.operation(), done.after());
            } else if (intent.once().isEmpty()) {
                // An operation with a label stays, so that the save doesn't get the label twice.
                landed = landed.withOperation(null, null);
            }
            return new Result(merged.change().with(landed), merged.conflict());
        } catch (DendroException e) {
            return whole(change, mine, choices, "Someone else changed the save. " + e.getMessage());
        }
    }

    /** A folder goes back whatever was saved since. On a realm that may be a player's progress, so someone must decide. */
    private static Result reset(Change change, Change mine, Map<Integer, Clash.Side> choices) {
        Save fresh = mine.before();
        Document state = change.after();
        if (fresh == null || !fresh.origin().onRealm()) {
            return new Result(mine, null);
        }
        Change onRow = state == null || change.key().kind().isBytes()
                ? mine
                : mine.withAfter(RealmShape.restored(change.key().kind(), fresh.document(), state));
        return whole(
                change,
                onRow,
                choices,
                "The save has changed again since the reset was made, and a reset is never merged");
    }

    /** The name of the character that a change's file holds now, if the change isn't meant for that one; otherwise null. */
    public static @Nullable String otherCharacter(Change change, @Nullable Save fresh) {
        if (fresh == null || (change.creates() && change.deletes())) {
            return null;
        }
        Save before = change.before();
        return isSomeoneElse(before != null ? before : change.save(), fresh) ? fresh.name() : null;
    }

    /** The revert of a migration, with the steps run backward on the fresh save. Null for any other change. */
    private @Nullable Result rolledBack(Change change, Save written, Save fresh, Map<Integer, Clash.Side> choices) {
        String reverts = change.intent().reverts();
        if (reverts == null || change.deletes() || !change.intent().counted().isEmpty()) {
            return null;
        }
        Checker steps = stepsOfPush.apply(Intent.pushOf(reverts));
        Function<Function<JsonPath, Clash.Side>, Rollback.@Nullable Result> run =
                resolution -> new Rollback(steps, change.save(), resolution)
                        .of(requireNonNull(written.root()), fresh, checker.project());
        Rollback.Result tried = run.apply(path -> Clash.Side.MINE);
        if (tried == null) {
            return null;
        }
        List<Clash> clashes = tried.clashes();
        Map<JsonPath, Clash.Side> chosen = new HashMap<>();
        IntStream.range(0, clashes.size())
                .forEach(i -> chosen.put(clashes.get(i).path(), choices.getOrDefault(i, Clash.Side.MINE)));
        // A value that is kept can clash again in an earlier step, and is kept there too.
        Rollback.Result result = choices.isEmpty()
                ? tried
                : requireNonNull(run.apply(path -> chosen.getOrDefault(path, Clash.Side.THEIRS)));
        Change landed = change.against(fresh)
                .withAfter(fresh.document().withRoot(result.root(), written.document(), change.after()));
        if (clashes.size() <= choices.size()) {
            return new Result(landed, null);
        }
        String why = tried.irreversible().isEmpty()
                ? ""
                : ". " + String.join("; ", tried.irreversible())
                        + " can't be run backward. A value that you keep stays in the newer build's form, so the older build may misread it, and the step's other values still go back"
                        + (tried.irreversible().toString().contains("(script")
                                ? ". To keep the player's progress exactly, give the script a function revert(data) first"
                                : "");
        return new Result(
                landed,
                new Conflict(
                        "Since the migration, something else has changed " + Conflict.paths(clashes) + why, clashes));
    }

    /** A file's values merge only while it is the same kind of file throughout, and no note says that it was replaced. */
    private static boolean isMergeable(Change change, Save fresh) {
        List<Document> states = Stream.of(change.beforeDocument(), change.after(), fresh.document())
                .flatMap(Stream::ofNullable)
                .toList();
        return change.intent().note().isEmpty()
                && states.stream().noneMatch(BlobContent::isWhole)
                && states.stream()
                                .map(state -> BlobContent.kind(state)
                                        + JsonPath.of("engine").get(SaveGame.of(state) == null ? null : state.root()))
                                .distinct()
                                .count()
                        == 1;
    }

    /** Whether the members that a change writes have exactly their old values. A realm compares numbers only as floats. */
    public static boolean hasOldValues(Save fresh, Change change) {
        JsonObject before = RealmShape.root(change.beforeDocument());
        return change.deletes()
                || RealmShape.dirty(before, RealmShape.root(change.after())).stream()
                        .allMatch(member -> RealmShape.value(before, member)
                                .sameValue(RealmShape.value(RealmShape.root(fresh.document()), member)));
    }

    private static String gone(Change change) {
        Save before = change.before();
        return before != null
                        && change.key().kind() == Kind.CHARACTER
                        && !before.origin().onRealm()
                ? "Someone else deleted the save, or the character has moved to another file. Look for " + change.name()
                        + " before you restore it"
                : "Someone else deleted the save";
    }

    /** The id can't tell, since it follows the file when characters trade slots. */
    public static boolean isSomeoneElse(Save before, Save fresh) {
        Predicate<String> differs = member -> {
            Json was = JsonPath.of(member).get(before.root());
            Json is = JsonPath.of(member).get(fresh.root());
            return was != null && is != null && !Merge.alike(was, is);
        };
        return before.key().kind() == Kind.CHARACTER
                && !fresh.origin().onRealm()
                && differs.test("name")
                && Stream.of("playerId", "createdAt", "characterCreatorData").anyMatch(differs);
    }

    private static Result whole(Change change, Change mine, Map<Integer, Clash.Side> choices, String reason) {
        Clash.Side choice = choices.get(0);
        if (choice != null) {
            return new Result(
                    choice == Clash.Side.MINE
                            ? mine
                            : new Change(mine.key(), mine.before(), mine.beforeDocument(), Intent.EDIT),
                    null);
        }
        return new Result(
                mine,
                new Conflict(
                        reason,
                        List.of(new Clash(
                                JsonPath.ROOT,
                                shown(change.beforeDocument()),
                                shown(mine.beforeDocument()),
                                shown(change.after())))));
    }

    private static @Nullable Json shown(@Nullable Document document) {
        return document == null ? null : Objects.requireNonNullElse(document.root(), JsonNull.NULL);
    }
}
