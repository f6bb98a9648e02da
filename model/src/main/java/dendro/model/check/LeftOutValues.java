package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.binary.SaveGame;
import dendro.model.binary.TreeNames;
import dendro.model.json.Clash;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.migration.ReverseSteps;
import dendro.model.migration.SaveGameDefaults;
import dendro.model.save.Save;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.Step;
import dendro.model.schema.Type;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The values that a migration wrote to a SaveGame, and that the game has left out since because they equal the newer
 * build's default. The older build has other names or defaults, so a rollback must store them again.
 */
final class LeftOutValues {
    private static final JsonPath DATA = JsonPath.of(SaveGame.DATA);

    private final Save before;
    private final Project pushed;
    private final Save played;
    private final Project today;

    /** @param pushed has the steps that the migration ran */
    LeftOutValues(Save before, Project pushed, Save played, Project today) {
        this.before = before;
        this.pushed = pushed;
        this.played = played;
        this.today = today;
    }

    /**
     * The played save's tree with those values.
     *
     * @param asked decides where the default is unknown: mine is the value that the migration wrote
     */
    JsonObject restore(JsonObject written, Function<Clash, Clash.Side> asked) {
        JsonObject root = requireNonNull(played.root());
        SaveGame game = SaveGame.of(played.document());
        if (game == null) {
            return root;
        }
        List<Step> steps = pushed.saveGames().rules(game).stepsFrom(0);
        boolean hasNewerClass = today.saveGames().rules(game).stepsFrom(0).size() == steps.size();
        Json loaded = hasNewerClass ? SaveGameDefaults.filled(played, today) : root;
        Member data = Member.of(SaveGame.DATA, today.saveGames().spec(game).type());
        for (JsonPath path : missing(DATA, written).toList()) {
            Json value = path.get(loaded);
            Member parent = data.at(path.parent().from(1));
            boolean isEntry = parent != null && parent.type() instanceof Type.Dictionary;
            if (value == null && !isEntry && !wasAdded(path, steps)) {
                Json own = path.get(written);
                value = asked.apply(new Clash(path, own, null, own)) == Clash.Side.MINE ? own : null;
            }
            root = value == null ? root : ReverseSteps.putIn(root, path, value);
        }
        return root;
    }

    /** An array's elements are stored whole, so nothing is looked for in them. */
    private Stream<JsonPath> missing(JsonPath path, JsonObject written) {
        Json value = path.get(written);
        if (Objects.equals(value, path.get(before.root()))
                || String.valueOf(path.lastName()).endsWith(TreeNames.REMOVED)) {
            return Stream.empty();
        }
        if (path.get(played.root()) == null) {
            return Stream.of(path);
        }
        return value instanceof JsonObject object
                ? object.toMap().keySet().stream().flatMap(key -> missing(path.key(key), written))
                : Stream.empty();
    }

    /** The rollback takes such a value out anyway. */
    private boolean wasAdded(JsonPath path, List<Step> steps) {
        return path.get(before.root()) == null
                && steps.stream()
                        .anyMatch(step -> step.action() instanceof Step.Set set
                                && set.path().equals(path.from(1)));
    }
}
