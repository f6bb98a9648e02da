package dendro.model.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.DendroException;
import dendro.model.bulk.BulkEdit;
import dendro.model.bulk.BulkOperation;
import dendro.model.change.Change;
import dendro.model.fixtures.DyingProcess;
import dendro.model.fixtures.Rows;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.PushPlan;
import dendro.model.push.PushTarget;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Random sequences of operations, game writes, kills, resumes, reverts, damage and pruning, against a {@link Ledger}.
 * {@code -Ddendro.fuzz=N} runs N times as many.
 */
class ExactlyOnceTest {
    private static final Map<Ledger.Holding, BulkEdit> OPERATIONS = new LinkedHashMap<>();

    static {
        OPERATIONS.put(new Ledger.Holding(50, 0), edit(BulkEdit.Verb.ADD, "metadata.gold", "50"));
        OPERATIONS.put(new Ledger.Holding(0, 1), edit(BulkEdit.Verb.APPEND, "metadata.bag", "\"potion\""));
        OPERATIONS.put(new Ledger.Holding(0, -1), edit(BulkEdit.Verb.REMOVE, "metadata.bag[0]", ""));
        OPERATIONS.put(
                new Ledger.Holding(7, 1),
                edit(
                        BulkEdit.Verb.SCRIPT,
                        "metadata",
                        "function migrate(data) { data.gold += 7; data.bag.push('potion') }"));
    }

    @TempDir
    Path temp;

    private Playground ground;
    private Workspace workspace;
    private Ledger ledger;
    private Random random;

    /** Once a record is damaged or pruned, or a person had to close a push, Dendro may refuse what it can't be sure of. */
    private boolean historyIsWhole;

    /** The last of each kind has more saves than one batch. */
    @ParameterizedTest
    @CsvSource({
        ",false,4,40,6",
        ",false,300,12,1",
        "SQLITE,false,4,40,4",
        "SQLITE,false,300,12,1",
        "POSTGRES,false,4,40,4",
        "POSTGRES,false,300,12,1",
        "POSTGRES,true,4,40,4",
        "POSTGRES,true,300,12,1"
    })
    void everySaveHoldsWhatTheLedgerSays(Rows.Engine engine, boolean inTeam, int characters, int steps, int seeds)
            throws Exception {
        for (int seed = 0; seed < seeds * Integer.getInteger("dendro.fuzz", 1); seed++) {
            random = new Random(31L * seed
                    + characters
                    + (engine == null ? 0 : engine.name().length()));
            try (Playground opened = new Playground(engine, inTeam, temp.resolve("seed" + seed), characters);
                    Workspace open = opened.open()) {
                ground = opened;
                workspace = open;
                ledger = new Ledger(ground.keys, Playground.START);
                historyIsWhole = true;
                for (int step = 0; step < steps; step++) {
                    step(seed % 2 == 1);
                    assertThat(ground.stored())
                            .as("seed %d, step %d", seed, step)
                            .isEqualTo(ledger.saves());
                }
                unfinished().forEach(this::finish);
                assertThat(ground.stored()).as("seed %d, at the end", seed).isEqualTo(ledger.saves());
                assertThat(workspace.interrupted().list()).isEmpty();
            }
        }
    }

    private void step(boolean mayDamage) throws IOException {
        int choice = ledger.pushes().isEmpty() ? 0 : random.nextInt(mayDamage ? 12 : 10);
        switch (choice) {
            case 0, 1, 2 -> operate();
            case 3, 4, 5 -> revert(oneOf(ledger.pushes()));
            case 6, 7 -> play();
            case 8, 9 -> unfinished().stream().limit(1).forEach(this::resume);
            case 10 -> damage(oneOf(ledger.pushes()));
            default -> prune();
        }
    }

    private void operate() {
        Ledger.Holding effect = oneOf(List.copyOf(OPERATIONS.keySet()));
        BulkEdit edit = OPERATIONS.get(effect);
        List<Key> keys =
                ground.keys.stream().filter(key -> random.nextInt(10) > 0).toList();
        if (random.nextInt(3) == 0) {
            BulkOperation operation = new BulkOperation(edit, Filter.ALL, true, false);
            killed(target -> new BulkPlan(target.source(), operation, keys, Progress.NONE), effect, keys, null);
            return;
        }
        List<Ledger.Push> unfinished = unfinished();
        Set<Key> written = pushed(effect, keys, null, sink -> {
            if (random.nextBoolean()) {
                workspace.bulk().run(keys, Filter.ALL, edit, PushOptions.APPLY, sink, Progress.NONE);
                return;
            }
            // Made on the saves as they are now, and pushed after the game has saved again.
            List<Change> changes = ground.store.read(keys).values().stream()
                    .map(save ->
                            edit.applyTo(Change.of(save), workspace.checker()).change())
                    .toList();
            play();
            workspace.pushing().push(changes, PushOptions.APPLY, Progress.NONE).forEach(sink);
        });
        if (unfinished.isEmpty()) {
            assertThat(written).containsExactlyInAnyOrderElementsOf(keys);
        }
        for (Ledger.Push push : historyIsWhole ? unfinished : List.<Ledger.Push>of()) {
            assertThat(Collections.disjoint(written, push.reached()))
                    .as("nothing repeats what %s has begun", push)
                    .isTrue();
        }
    }

    private void revert(Ledger.Push push) {
        if (workspace.history().pushes().stream()
                .noneMatch(record -> record.id().equals(push.id()))) {
            return;
        }
        List<Key> keys = random.nextInt(4) == 0 ? List.of(oneOf(ground.keys)) : List.of();
        List<Key> standing = (keys.isEmpty() ? ground.keys : keys)
                .stream().filter(key -> ledger.stands(push, key)).toList();
        Ledger.Holding effect = new Ledger.Holding(0, 0).plus(push.effect(), -1);
        if (random.nextInt(3) == 0) {
            killed(target -> new RevertPlan(target, push.id(), keys), effect, standing, push);
            return;
        }
        boolean certain =
                historyIsWhole && workspace.interrupted().list().stream().allMatch(broken -> broken.unknown() == 0);
        Set<Key> written = pushed(
                effect,
                standing,
                push,
                sink -> workspace.history().revert(push.id(), keys, PushOptions.APPLY, sink, Progress.NONE));
        if (certain) {
            assertThat(written).as("the revert of %s", push).containsExactlyInAnyOrderElementsOf(standing);
        }
    }

    /** It gains more than the pushes can take, since a value that the game puts back exactly counts as overwritten. */
    private void play() {
        Key key = oneOf(ground.keys);
        ledger.play(key, new Ledger.Holding(1000L * random.nextInt(2), 40L * random.nextInt(2)));
        ground.save(key, ledger.saves().get(key));
    }

    private void killed(
            Function<PushTarget, PushPlan> plan, Ledger.Holding effect, List<Key> keys, Ledger.Push reverts) {
        DyingProcess process = ground.dying(random.nextInt(ground.keys.size() > 256 ? 8 : 5), random);
        ledger.wrote(ledger.begin(process.push(plan), effect, keys, reverts), process.written());
        if (random.nextInt(3) == 0) {
            play();
        }
    }

    private Set<Key> pushed(
            Ledger.Holding effect, List<Key> keys, Ledger.Push reverts, Consumer<Consumer<Receipt>> push) {
        Set<Key> written = written(push);
        if (!written.isEmpty()) {
            ledger.wrote(ledger.begin(workspace.history().pushes().get(0).id(), effect, keys, reverts), written);
        }
        return written;
    }

    private void resume(Ledger.Push push) {
        if (random.nextInt(3) > 0 || workspace.history().push(push.id()).damaged() || !historyIsWhole) {
            finish(push);
            return;
        }
        DyingProcess process = ground.dying(random.nextInt(4), random);
        process.resume(push.id());
        ledger.wrote(push, process.written());
    }

    /** As a person would who looks at the saves: says which changes are missing, and closes what is left. */
    private void finish(Ledger.Push push) {
        PushRecord before = workspace.history().push(push.id());
        try {
            ledger.wrote(
                    push,
                    written(sink -> workspace
                            .interrupted()
                            .resume(
                                    push.id(),
                                    key -> !push.reached().contains(key),
                                    PushOptions.APPLY.withForce(true),
                                    sink,
                                    Progress.NONE)));
        } catch (DendroException e) {
            assertThat(historyIsWhole).as(e.getMessage()).isFalse();
        }
        if (historyIsWhole && !before.finished() && push.reverts() == null) {
            assertThat(push.reached()).as("%s is resumed to its end", push).isEqualTo(push.targets());
        } else if (historyIsWhole
                && !before.finished()
                && workspace.interrupted().list().stream().allMatch(broken -> broken.unknown() == 0)) {
            assertThat(push.targets())
                    .allMatch(key -> push.reached().contains(key) || !ledger.stands(push.reverts(), key));
        }
        if (!workspace.history().push(push.id()).finished()) {
            historyIsWhole = false;
            workspace.interrupted().abandon(push.id());
        }
    }

    private void damage(Ledger.Push push) throws IOException {
        historyIsWhole = false;
        ground.damage(push, random);
    }

    /** Makes the first pushes old. The next push prunes them. */
    private void prune() {
        historyIsWhole = false;
        ledger.pushes().subList(0, random.nextInt(ledger.pushes().size())).forEach(ground::age);
    }

    private List<Ledger.Push> unfinished() {
        Set<String> ids =
                workspace.interrupted().list().stream().map(PushRecord::id).collect(Collectors.toSet());
        return ledger.pushes().stream().filter(push -> ids.contains(push.id())).toList();
    }

    private static Set<Key> written(Consumer<Consumer<Receipt>> push) {
        Set<Key> written = new HashSet<>();
        push.accept(receipt -> {
            if (receipt.outcome() == Outcome.WRITTEN) {
                assertThat(written.add(receipt.key())).isTrue();
            }
        });
        return written;
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static BulkEdit edit(BulkEdit.Verb verb, String path, String argument) {
        return BulkEdit.of(verb, JsonPath.parse(path), argument);
    }
}
