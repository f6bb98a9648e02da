package dendro.model.live;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.compare.SaveShapes;
import dendro.model.edit.Edit;
import dendro.model.edit.IgnoredEdit;
import dendro.model.game.LastLocation;
import dendro.model.game.Spawn;
import dendro.model.game.WorldPoint;
import dendro.model.json.Document;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.ScanHint;
import dendro.model.scan.OpenSource;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Stages where things are in the world: items that are made, moved and deleted, and where characters spawn. */
public final class Placement {
    private static final String LAST_LOCATION = "lastLocation";

    private final OpenSource source;
    private final StageEditor staging;

    public Placement(OpenSource source, StageEditor staging) {
        this.source = source;
        this.staging = staging;
    }

    /** The item types that the project file describes. */
    public List<String> types() {
        String start = Project.specName(Kind.ITEM, "data", "");
        return source.rules().checker().project().fields().stream()
                .map(FieldSpec::name)
                .filter(name -> name.startsWith(start))
                .map(name -> name.substring(start.length()))
                .toList();
    }

    /** Moves an item, or the location that a character is loaded at. Its pitch, roll and scale stay. */
    public void move(Key key, WorldPoint spot) {
        Inspection seen = staging.withoutConflict(key);
        JsonPath path = WorldPoint.pathIn(seen.save());
        JsonObject owner =
                path.parent().get(seen.save().root()) instanceof JsonObject stored ? stored : JsonObject.EMPTY;
        JsonObject moved = owner.with("transform", spot.into(owner.get("transform")));
        String label = "Move " + seen.save().name();
        if (key.kind() == Kind.CHARACTER) {
            locate(seen, LastLocation.standing(moved, seen.save().origin().onRealm()), label);
        } else {
            staging.edit(seen, Edit.set(path.parent(), moved).named(label));
        }
    }

    /** Stages {@link #loadable}. Returns how many saves that changes. */
    public int makeLoadable(Key key) {
        List<Change> changes = loadable(key);
        if (!changes.isEmpty()) {
            source.stage()
                    .put(
                            key.kind() == Kind.CHARACTER
                                    ? "Start " + changes.get(0).save().name() + " at its last location"
                                    : "Make the items of " + key.place() + " load",
                            changes,
                            false);
        }
        return changes.size();
    }

    /**
     * The changes, on top of what is staged, that put what the game wrote into a file where it loads it from: a
     * character's location, or all items of a save's map. That holds until the game saves the file again.
     */
    public List<Change> loadable(Key key) {
        if (!source.store().can(Capability.MAP_FILES)) {
            throw new DendroException(
                    "A realm loads its items and locations as they are stored, so only a folder needs this fix");
        }
        if (key.kind() == Kind.CHARACTER) {
            Inspection seen = character(key);
            if (!(LastLocation.WRITTEN.get(seen.save().root()) instanceof JsonObject written)) {
                throw new DendroException(key + " has no " + LAST_LOCATION + " at the top of its file");
            }
            return List.of(locating(seen, LastLocation.standing(written, false))
                    .applyTo(seen.change(), source.rules().checker())
                    .change());
        }
        Map<Key, Change> items = new LinkedHashMap<>();
        source.store().walk(ScanHint.MAPS).stream()
                .filter(bundle -> bundle.key().equals(key.world()))
                .flatMap(bundle -> bundle.read().stream())
                .forEach(save -> items.put(save.key(), Change.of(save)));
        source.stage().state().changes().stream()
                .filter(change ->
                        change.key().kind() == Kind.ITEM && change.key().world().equals(key.world()))
                .forEach(change -> items.put(
                        change.key(), staging.withoutConflict(change.key()).change()));
        return items.values().stream()
                .filter(change -> !change.deletes() && IgnoredEdit.isUnloadedItem(change.save()))
                .map(change -> change.withAfter(Document.of(SaveShapes.loadableItem(change.save()))))
                .toList();
    }

    /**
     * Makes an item with the defaults of its type.
     *
     * @param zone any key in its map or zone
     */
    public Key create(Key zone, String typeId, String id, WorldPoint spot) {
        Key key = new Key(zone.release(), Kind.ITEM, zone.place(), id.strip(), 0);
        Project project = source.rules().checker().project();
        if (key.id().isEmpty() || typeId.isBlank()) {
            throw new DendroException(typeId.isBlank() ? "An item needs a type" : "An item needs an id");
        }
        if (!project.knowsType(typeId)) {
            throw new DendroException("The build has no type " + typeId + "; " + Spelling.hint(typeId, types()));
        }
        if (!source.store().covers(key)) {
            throw new DendroException("Open the whole persistence folder to add an item");
        }
        if (staging.inspect(key) != null) {
            throw new DendroException(key + " exists already. Choose another id");
        }
        JsonObject.Builder root = JsonObject.builder().add("id", key.id()).add("typeId", typeId);
        if (!key.zone().isEmpty()) {
            root.add("zoneName", key.zone()).add("destroyed", false);
        }
        FieldSpec spec = project.described(Project.specName(Kind.ITEM, "data", typeId));
        // Where no struct gives the defaults, {} leaves them to the game.
        root.add("transform", spot.into(null))
                .add("data", spec == null || spec.type() == Scalar.ANY ? JsonObject.EMPTY : spec.fresh());
        source.stage()
                .put(
                        "Create " + key.id(),
                        List.of(new Change(key, null, Document.of(root.build()), Intent.EDIT)),
                        false);
        return key;
    }

    /** Deletes items as one undo step. A realm keeps an item's row, marked as destroyed. */
    public void delete(List<Key> keys) {
        List<Change> changes = new ArrayList<>();
        for (Key key : keys) {
            if (key.kind() != Kind.ITEM) {
                throw new DendroException(key + " is not an item");
            }
            Change change = staging.withoutConflict(key).change();
            changes.add(
                    change.before() == null || key.zone().isEmpty()
                            ? change.withAfter(null)
                            : Edit.set(change.save().identityPath("destroyed"), JsonBool.TRUE)
                                    .applyTo(change, source.rules().checker())
                                    .change());
        }
        source.stage()
                .put(
                        "Delete " + (keys.size() == 1 ? keys.get(0).id() : Words.count(keys.size(), "item")),
                        changes,
                        false);
    }

    /** As one undo step. */
    public void moveToSpawn(List<Key> characters, String zone, String spawn) {
        if (characters.size() == 1) {
            moveToSpawn(characters.get(0), zone, spawn);
            return;
        }
        source.stage()
                .asOneStep(
                        "Move " + Words.count(characters.size(), "character") + " to spawn",
                        () -> characters.forEach(key -> moveToSpawn(key, zone, spawn)));
    }

    /** Replaces a character's last location with a zone and the name of a spawn in it. */
    public void moveToSpawn(Key character, String zone, String spawn) {
        Inspection seen = character(character);
        locate(
                seen,
                Spawn.location(seen.save(), zone.strip(), spawn.strip(), seen.game()),
                "Move " + seen.save().name() + " to spawn");
    }

    private Inspection character(Key key) {
        if (key.kind() != Kind.CHARACTER) {
            throw new DendroException(key + " is not a character");
        }
        return staging.withoutConflict(key);
    }

    private void locate(Inspection seen, JsonObject location, String label) {
        staging.edit(seen, locating(seen, location).named(label));
    }

    private static Edit locating(Inspection seen, JsonObject location) {
        JsonPath path = LastLocation.LOADED.parent();
        JsonObject data = path.get(seen.save().root()) instanceof JsonObject stored ? stored : JsonObject.EMPTY;
        return Edit.set(path, data.with(LAST_LOCATION, location));
    }
}
