package dendro.views.inspector;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.check.FieldReport;
import dendro.model.check.Report;
import dendro.model.check.Status;
import dendro.model.check.Verdict;
import dendro.model.edit.OutlineNode;
import dendro.model.game.LastLocation;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonSyntaxException;
import dendro.model.live.Inspection;
import dendro.model.live.ListedSave;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.workspace.Characters;
import dendro.model.workspace.Realm;
import dendro.views.kit.Tone;
import dendro.views.session.SourceState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to say of a save above its tabs. */
final class HeaderModel {
    private final SourceState source;
    private int position;

    /** @param meaning explains it on hover */
    record Badge(String text, Tone tone, String meaning) {}

    /**
     * A pinned value.
     *
     * @param note why it isn't the stored value; empty if it is
     */
    record Glance(JsonPath path, String name, String value, String note, boolean changed) {}

    HeaderModel(SourceState source) {
        this.source = source;
    }

    static String name(Inspection seen) {
        return switch (seen.key().kind()) {
            case WORLD -> "World data";
            case ZONE -> "Zone data";
            case GLOBAL -> "Global data of the " + (seen.key().id().equals("director") ? "Director" : "realm");
            case SAVEGAME, BLOB -> seen.key().id().replaceFirst(".*/", "");
            case CHARACTER, ITEM, PLAYER -> seen.report().name();
        };
    }

    static String sentence(Inspection seen) {
        Change change = seen.change();
        if (change.after() == null) {
            return "Staged: " + change.summary() + ".";
        }
        // The reason is in the list below. Here it would wrap, and move the text under the user's typing.
        String verdict = seen.save().document().error() instanceof JsonSyntaxException error
                ? "The game can't read this save: its JSON breaks at " + error.position() + "."
                : seen.report().sentence();
        if (seen.report().status() == Status.UNCHECKED && seen.whyUnchecked() != null) {
            verdict = verdict.replaceFirst("\\.$", ": ") + seen.whyUnchecked() + ".";
        }
        return change.intent().note().isEmpty() ? verdict : "Staged: " + change.summary() + ". " + verdict;
    }

    List<Badge> badges(Inspection seen, Instant now) {
        Report report = seen.report();
        ListedSave entry = entry(seen.key());
        List<Badge> badges = new ArrayList<>();
        if (report.slot() >= 0) {
            badges.add(new Badge(
                    "slot " + report.slot(),
                    Tone.QUIET,
                    "When you play in the editor, the client with this number gets this character"));
        }
        if (report.typeId() != null
                && !(seen.key().kind().isBytes() && report.fields().isEmpty())) {
            badges.add(new Badge(
                    String.valueOf(report.typeId()),
                    Tone.QUIET,
                    seen.key().kind().isBytes() ? "The SaveGame's class" : "The item's type"));
        }
        if (Characters.isArchived(seen.save())) {
            badges.add(new Badge("archived", Tone.QUIET, "The player no longer sees this character"));
        }
        if (Realm.isDestroyed(seen.save())) {
            badges.add(new Badge("destroyed", Tone.DANGER, "The game no longer spawns this item"));
        }
        if (entry != null && entry.inPlay()) {
            badges.add(new Badge(
                    inPlay(seen, now),
                    Tone.WARNING,
                    "The game could overwrite a change, so a push waits until the save is no longer in play"));
        }
        if (entry != null && entry.held()) {
            badges.add(new Badge("held", Tone.WARNING, "Your change is pushed once the save is no longer in play"));
        } else if (seen.isDirty()) {
            badges.add(new Badge("changed", Tone.INFO, "It has changes that aren't pushed"));
        }
        return badges;
    }

    /** The pinned values of a character, as the game loads them. */
    static List<Glance> glance(Inspection seen) {
        List<Glance> values = new ArrayList<>();
        for (JsonPath path : seen.key().kind() == Kind.CHARACTER ? seen.game().pinned() : List.<JsonPath>of()) {
            OutlineNode stored = seen.outline().node(path);
            FieldReport field = seen.report().field(path.head(1).lastName());
            boolean migrated = field != null && field.verdict() == Verdict.OUTDATED;
            boolean isStored = stored != null && stored.presence() == OutlineNode.Presence.STORED;
            OutlineNode node = isStored && !migrated ? stored : seen.asLoaded().node(path);
            boolean asStored = node == null
                    || (isStored && requireNonNull(stored).display().equals(node.display()));
            String note = migrated ? "after migration" : "default";
            values.add(new Glance(
                    path,
                    requireNonNullElse(path.lastName(), path.toString()),
                    node == null ? "none" : node.display(),
                    asStored ? "" : note,
                    isStored && requireNonNull(stored).isChanged()));
        }
        return values;
    }

    /** As in "In harbor · saved 2 h ago". */
    static String whereAndWhen(Inspection seen, Instant now) {
        List<String> parts = new ArrayList<>();
        if (seen.key().kind() == Kind.CHARACTER && seen.save().root() != null) {
            parts.add(where(LastLocation.of(seen.save().root())));
        }
        Instant modified = seen.save().origin().modified();
        if (modified != null) {
            parts.add("saved " + Words.ago(modified, now));
        }
        return String.join(" · ", parts);
    }

    private static String where(@Nullable LastLocation last) {
        if (last == null) {
            return "No location saved";
        }
        if (!last.spawn().isEmpty()) {
            return "At the spawn " + last.spawn() + (last.zone().isEmpty() ? "" : " in " + last.zone());
        }
        if (!last.zone().isEmpty()) {
            return "In " + last.zone();
        }
        return last.spot() == null ? "No location saved" : "At " + last.spot();
    }

    private String inPlay(Inspection seen, Instant now) {
        String where = source.catalog().playedIn(seen.key());
        Instant modified = seen.save().origin().modified();
        if (where != null) {
            return "in play: " + where.replaceFirst(",.*", "");
        }
        return modified != null && seen.save().origin().onRealm()
                ? "saved " + Words.secondsAgo(modified, now) + ", so probably playing"
                : "in play";
    }

    /** The list may be long and seldom shifts, so the search starts where the last one ended. */
    private @Nullable ListedSave entry(Key key) {
        List<ListedSave> entries = source.entries().get();
        for (int i = 0; i < entries.size(); i++) {
            int at = (position + i) % entries.size();
            if (entries.get(at).key().id().equals(key.id())
                    && entries.get(at).key().equals(key)) {
                position = at;
                return entries.get(at);
            }
        }
        return null;
    }
}
