package dendro.model.edit;

import static java.util.Objects.requireNonNull;

import dendro.model.Spelling;
import dendro.model.binary.PropertyLayout;
import dendro.model.binary.SaveGame;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.SaveClass;
import dendro.model.schema.SaveGameSpecs;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Offers the steps for a property that a SaveGame's class no longer has under its name. */
final class SaveGameFixes {
    private static final int MOST_NAMES = 3;

    private SaveGameFixes() {}

    static List<ProblemFix> of(Problem problem, Save save, SaveGameSpecs specs) {
        SaveGame game = SaveGame.of(save.document());
        boolean isLost =
                problem.kind() == ProblemKind.DROPPED_VALUE || problem.kind() == ProblemKind.EDITOR_ONLY_RENAME;
        if (game == null || !isLost) {
            return List.of();
        }
        JsonPath path = problem.path().from(1);
        SaveClass current = specs.currentClass(game);
        PropertyLayout declared = current.layout();
        PropertyLayout owner = declared == null ? null : declared.at(path.parent());
        PropertyLayout storedOwner = game.layout().at(path.parent());
        PropertyLayout stored = game.layout().at(path);
        if (owner == null || storedOwner == null || stored == null) {
            return List.of();
        }
        SaveClass.Match match = current.match(owner, stored);
        Stream<PropertyLayout> successors = match != null
                ? Stream.of(match.declared())
                : owner.members().stream()
                        .filter(member -> storedOwner.member(member.key()) == null
                                && current.isSame(stored.type(), member.type()))
                        .sorted(Comparator.comparingDouble(member -> -Spelling.likeness(stored.key(), member.key())))
                        .limit(MOST_NAMES);
        FieldSpec rules = specs.rules(game);
        int to = rules.latestFor(null) + 1;
        JsonObject inputs = JsonObject.EMPTY.with(
                "path", new JsonString(everywhere(path, game.layout()).toString()));
        return Stream.<ProblemFix>concat(
                        successors.map(member -> new ProblemFix.OfProject(
                                "Add a step: rename to " + member.key(),
                                rules.name(),
                                to,
                                true,
                                "rename",
                                inputs.with("newName", new JsonString(member.key())))),
                        Stream.of(new ProblemFix.OfProject(
                                "Add a step: remove " + stored.key(), rules.name(), to, true, "remove", inputs)))
                .toList();
    }

    /** The path for every element of its containers. */
    private static JsonPath everywhere(JsonPath path, PropertyLayout layout) {
        JsonPath general = JsonPath.ROOT;
        for (JsonPath.Segment segment : path.segments()) {
            boolean isElement = requireNonNull(layout.at(general)).element() != null;
            general = general.then(isElement ? new JsonPath.Wildcard(segment instanceof JsonPath.Index) : segment);
        }
        return general;
    }
}
