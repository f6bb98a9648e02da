package dendro.model.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.check.FieldReport;
import dendro.model.check.Verdict;
import dendro.model.game.Container;
import dendro.model.game.ContainerFinder;
import dendro.model.game.Contents;
import dendro.model.game.SaveSummary;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.GameSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The containers and references of every field of a save, also of those that don't load. */
@Internal
public record SaveContainers(List<Bag> bags, List<Link> links) {

    /**
     * @param id empty if it refers to nothing
     * @param editable false if it gets its place or its value only from a migration step
     */
    public record Link(JsonPath path, String id, boolean editable) {}

    public static SaveContainers of(Change change, Checker checker) {
        GameSpec game = checker.project().game();
        Save save = change.save();
        ValueTypes declarations = new ValueTypes(save, checker);
        JsonObject root = requireNonNullElse(declarations.migrated(), JsonObject.EMPTY);
        ContainerFinder finder = new ContainerFinder(game);
        List<Bag> bags = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        Map<String, Integer> roles = new HashMap<>();
        for (FieldReport field : declarations.report().fields()) {
            int index = root.loadedIndexOf(field.name());
            if (index < 0) {
                continue;
            }
            FieldSpec spec = declarations.spec(field);
            Contents contents = Contents.empty();
            finder.find(root.value(index), spec.type(), JsonPath.of(root.key(index)), contents);
            boolean outdated = ValueTypes.isOld(field)
                    && !spec.stepsFrom(requireNonNull(field.version())).isEmpty();
            String lock = change.after() == null
                    ? save.name() + " is staged for deletion"
                    : SaveSummary.isDestroyed(save)
                            ? save.name() + " is destroyed"
                            : outdated
                                    ? field.name() + " is stored as v" + field.version()
                                            + ", and must be migrated before its items can change"
                                    : field.verdict() == Verdict.NEWER
                                            ? field.name() + " was written by a newer build, whose rules may differ"
                                            : null;
            for (Container container : contents.containers()) {
                bags.add(new Bag(
                        new Bag.Address(
                                save.key(), container.role(), roles.merge(container.role(), 1, Integer::sum) - 1),
                        container,
                        lock,
                        outdated));
            }
            contents.refs()
                    .forEach(ref -> links.add(new Link(
                            ref.path(),
                            ref.id(),
                            change.after() != null
                                    && Objects.equals(
                                            ref.path().get(save.root()),
                                            ref.path().get(root)))));
        }
        if (!bags.isEmpty()) {
            // Read here, so that the window never waits for the file.
            game.catalog().rows();
        }
        return new SaveContainers(List.copyOf(bags), List.copyOf(links));
    }

    public @Nullable Bag bag(Bag.Address address) {
        return bags.stream()
                .filter(bag -> bag.address().equals(address))
                .findFirst()
                .orElse(null);
    }
}
