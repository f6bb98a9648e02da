package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.game.AbilityRules;
import dendro.model.game.AbilityTable;
import dendro.model.game.LastLocation;
import dendro.model.game.Spawn;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import java.time.Instant;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An edit that can be written, and that the game would not load as the user means it.
 *
 * @param offer what to call the change that {@code Placement.makeLoadable} has for it; null if there is none
 */
@Internal
public record IgnoredEdit(String message, @Nullable String offer) {
    /** Null if the game loads all of it. Migrations, reverts and moves aren't looked at. */
    public static @Nullable IgnoredEdit of(Change change, Project project) {
        if (change.intent().migrates()
                || change.intent().purpose() != Intent.Purpose.EDIT
                || change.deletes()
                || !change.writes()) {
            return null;
        }
        Save save = change.save();
        if (isUnloadedItem(save)) {
            return new IgnoredEdit(
                    "Without a backend the game saves to the list persistentItems but loads only the list called items, so it won't see this edit",
                    "Make this map's items load");
        }
        // The repair of a text that didn't parse has no old values to compare with.
        if (RealmShape.root(change.beforeDocument()).size() == 0
                || (save.key().kind() != Kind.CHARACTER && save.key().kind() != Kind.PLAYER)) {
            return null;
        }
        IgnoredEdit location = location(change, project);
        return location != null ? location : field(change, project);
    }

    /** Whether a save is an item of a map's file, in the shape that the game writes there and never reads. */
    public static boolean isUnloadedItem(Save save) {
        return save.key().kind() == Kind.ITEM
                && save.key().isInMapFile()
                && save.root() != null
                && !(JsonPath.of("state").get(save.root()) instanceof JsonObject);
    }

    private static @Nullable IgnoredEdit location(Change change, Project project) {
        if (changes(change, LastLocation.LOADED)) {
            String caveat = Spawn.of(change.save(), null, project.game()).caveat();
            return caveat == null ? null : new IgnoredEdit(caveat.replaceFirst("\\.$", ""), null);
        }
        return changes(change, LastLocation.WRITTEN)
                ? new IgnoredEdit(
                        "The game writes lastLocation at the top of the file, but loads only redwoodData.lastLocation, so it won't see this edit",
                        "Start the character there")
                : null;
    }

    private static @Nullable IgnoredEdit field(Change change, Project project) {
        Save save = change.save();
        Collection<String> dirty = change.dirtyMembers();
        for (String field : save.key().kind().fields()) {
            if (!dirty.contains(field)) {
                continue;
            }
            if (field.equals("abilitySystem") && AbilityTable.hasData(save)) {
                String doubt = AbilityRules.doubt(change.before(), save, Instant.now());
                return doubt == null ? null : new IgnoredEdit(doubt, null);
            }
            if (!project.spec(save, field).enabled()) {
                return new IgnoredEdit(
                        save.key().kind() == Kind.PLAYER
                                ? "Player data isn't enabled in dendro.json, so this edit isn't checked. The game uses player data only if bUsePlayerData is set. In that case, a wrong value stops the player from joining"
                                : field + " is disabled in dendro.json, so the game won't see this edit",
                        null);
            }
        }
        return null;
    }

    private static boolean changes(Change change, JsonPath path) {
        Object after = path.get(RealmShape.root(change.after()));
        return after != null && !Objects.equals(path.get(RealmShape.root(change.beforeDocument())), after);
    }
}
