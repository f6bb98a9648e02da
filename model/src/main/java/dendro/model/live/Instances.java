package dendro.model.live;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Bag;
import dendro.model.edit.Edit;
import dendro.model.edit.SaveContainers;
import dendro.model.game.Container;
import dendro.model.game.SaveSummary;
import dendro.model.game.Stack;
import dendro.model.game.StackMoves;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.scan.OpenSource;
import dendro.model.scan.Scan;
import dendro.model.schema.SchemaVersion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds who holds an item's instance, gives a lost one back, and removes the copies of one. It only stages. */
public final class Instances {
    private final OpenSource source;
    private final StageEditor editor;

    /** One place where an instance is. */
    public record Holder(Key key, String name, String container, JsonPath path, Stack stack, String label) {}

    public Instances(OpenSource source, StageEditor editor) {
        this.source = source;
        this.editor = editor;
    }

    /** Reads every stored save. The instances go by their ids in lower case. */
    public Map<String, List<Holder>> holders(Collection<String> instances, Progress progress) {
        Set<String> wanted = instances.stream()
                .filter(id -> !id.isEmpty())
                .map(Instances::plain)
                .collect(Collectors.toSet());
        Checker checker = source.rules().checker();
        Map<String, List<Holder>> found = new TreeMap<>();
        if (!wanted.isEmpty()) {
            Scan.<List<Holder>>saves(
                    source.store().walk(ScanHint.VERDICTS),
                    save -> save.root() != null
                                    && !SaveSummary.isDestroyed(save)
                                    && mentions(requireNonNull(save.root()), wanted)
                            ? holders(Change.of(save), checker, wanted)
                            : List.of(),
                    some -> some.forEach(holders -> holders.forEach(
                            holder -> found.computeIfAbsent(plain(holder.stack.instance()), id -> new ArrayList<>())
                                    .add(holder))),
                    progress);
        }
        return found;
    }

    /** For each instance of a save that is in more than one place, all of those places. */
    public List<List<Holder>> duplicatesOf(Key key, Progress progress) {
        Save save = source.read(key);
        List<String> own = save == null
                ? List.of()
                : SaveContainers.of(Change.of(save), source.rules().checker()).bags().stream()
                        .flatMap(bag -> bag.container().stacks().stream())
                        .map(Stack::instance)
                        .toList();
        return holders(own, progress).values().stream()
                .map(holders -> holders.stream()
                        .filter(holder -> holder.key.release().equals(key.release()))
                        .toList())
                .filter(holders -> holders.size() > 1)
                .toList();
    }

    /** Stages the removal of every copy but one, as one undo step. */
    public void keepOnly(Holder kept, List<Holder> all) {
        Checker checker = source.rules().checker();
        Set<String> instance = Set.of(plain(kept.stack.instance()));
        List<Change> changes = new ArrayList<>();
        synchronized (source.stage()) {
            for (Key key : all.stream().map(Holder::key).distinct().toList()) {
                Change change = editor.withoutConflict(key).change();
                List<Holder> copies = new ArrayList<>(holders(change, checker, instance));
                if (key.equals(kept.key) && !copies.removeIf(copy -> copy.path.equals(kept.path))) {
                    throw new DendroException(
                            kept.name + " no longer has the item in that place, so nothing was removed. Search again");
                }
                // From the end, so that the indices still to come stay true.
                Collections.reverse(copies);
                for (Holder copy : copies) {
                    Json stored = copy.path.get(change.save().root());
                    if (stored == null || !mentions(stored, instance)) {
                        throw new DendroException(key + " must be migrated before the item can be removed from it");
                    }
                    change = Edit.remove(copy.path).applyTo(change, checker).change();
                }
                changes.add(change);
            }
            source.stage().put("Remove the copies of " + kept.label, changes, false);
        }
    }

    /**
     * Stages the return of a value, or of an item into a free slot.
     *
     * @param newInstance whether an item gets another instance id, as it must if someone else has its old one
     */
    public void giveBack(Key key, LostValue loss, boolean newInstance) {
        synchronized (source.stage()) {
            Inspection seen = editor.withoutConflict(key);
            Edit edit = loss instanceof LostValue.Item item
                    ? restoring(seen, item, newInstance)
                    : restoring(seen, (LostValue.Value) loss);
            editor.edit(seen, edit.named("Give back"));
        }
    }

    private Edit restoring(Inspection seen, LostValue.Item item, boolean newInstance) {
        Checker checker = source.rules().checker();
        boolean keepsId = item.isWhole() && !newInstance;
        if (keepsId
                && !holders(seen.change(), checker, Set.of(plain(item.stack().instance()))).stream()
                        .allMatch(holder -> holder.stack.instance().isEmpty())) {
            throw new DendroException(
                    seen.save().name() + " has this " + item.label() + " again, so nothing was given");
        }
        List<Bag> bags = seen.holdings().bags().stream()
                .filter(bag -> bag.container().role().equals(item.role()))
                .toList();
        Container container = bags.stream()
                .filter(bag -> bag.container().firstFree() != null)
                .findFirst()
                .orElseThrow(() -> new DendroException(
                        bags.isEmpty()
                                ? seen.save().name() + " no longer has a " + item.role()
                                : "The " + bags.get(0).container().title() + " is full. Make room in it first"))
                .unlocked();
        return Edit.set(
                container.entriesPath(),
                new StackMoves(seen.game().catalog())
                        .restore(container, item.stack(), item.count(), keepsId)
                        .require()
                        .target());
    }

    private static Edit restoring(Inspection seen, LostValue.Value value) {
        JsonPath field = value.path().head(1);
        if (value.path().size() > 1
                && !Objects.equals(SchemaVersion.of(field.get(seen.save().root())), value.version())) {
            throw new DendroException("The old value is from another version of " + field
                    + " than the save has now, so it may mean something else. Set the value by hand");
        }
        return value.isElement()
                ? Edit.insert(value.path(), null, value.value())
                : Edit.set(value.path(), value.value());
    }

    private static List<Holder> holders(Change change, Checker checker, Set<String> wanted) {
        List<Holder> holders = new ArrayList<>();
        for (Bag bag : SaveContainers.of(change, checker).bags()) {
            for (Stack stack : bag.container().stacks()) {
                if (wanted.contains(plain(stack.instance()))) {
                    holders.add(new Holder(
                            change.key(),
                            change.name(),
                            bag.container().title(),
                            bag.container().pathOf(stack),
                            stack,
                            checker.project()
                                    .game()
                                    .catalog()
                                    .describe(stack.item())
                                    .label()));
                }
            }
        }
        return holders;
    }

    /** Quicker than finding a save's containers, which may run its migration. */
    private static boolean mentions(Json value, Set<String> ids) {
        for (int i = 0; i < JsonPath.childCount(value); i++) {
            if (mentions(JsonPath.child(value, i), ids)) {
                return true;
            }
        }
        return (value instanceof JsonString text && ids.contains(plain(text.value())))
                || (value instanceof JsonNumber number && ids.contains(number.text()));
    }

    private static String plain(String instance) {
        return instance.toLowerCase(Locale.ROOT);
    }
}
