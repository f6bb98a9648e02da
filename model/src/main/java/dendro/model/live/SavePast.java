package dendro.model.live;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.check.Checker;
import dendro.model.home.StoredSnapshots;
import dendro.model.journal.JournalEntry;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.plan.SaveHistory;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import dendro.model.scan.OpenSource;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges what the pushes, the snapshots and the watched game say of one save into one line of events. */
public final class SavePast {
    private static final JsonPath UPDATED = JsonPath.of("updatedAt");

    private final OpenSource source;
    private final Checker checker;
    private final Key key;
    private final List<Known> known = new ArrayList<>();

    /** A state, or for a push the states before and after it. */
    private record Known(
            Instant time,
            @Nullable Document before,
            @Nullable Document after,
            SaveHistory.@Nullable Detail push,
            String evidence) {
        static Known state(Instant time, @Nullable Document save, String evidence) {
            return new Known(time, save, save, null, evidence);
        }
    }

    private SavePast(OpenSource source, Key key) {
        this.source = source;
        this.key = key;
        checker = source.rules().checker();
    }

    /** Newest first. */
    public static List<TimelineEntry> of(
            OpenSource source, SaveHistory pushes, StoredSnapshots snapshots, GameWrites game, Key key) {
        SavePast past = new SavePast(source, key);
        List<TimelineEntry> moments = new ArrayList<>();
        for (SaveHistory.Detail push : pushes.tried(key)) {
            JournalEntry entry = push.pushed().entry();
            // A held change is written long after its push began.
            Instant time =
                    Collections.max(List.of(push.pushed().push().time(), Instant.ofEpochMilli(entry.modified())));
            if (entry.state() == JournalEntry.State.WRITTEN) {
                past.known.add(
                        0,
                        new Known(
                                time,
                                push.change().beforeDocument(),
                                push.change().after(),
                                push,
                                ""));
            } else {
                moments.add(new TimelineEntry(time, time, push.change(), push, ""));
            }
        }
        snapshots
                .statesOf(key)
                .forEach(state -> past.known.add(Known.state(
                        state.snapshot().time(),
                        state.save(),
                        "the snapshot " + state.snapshot().name())));
        game.of(key).forEach((time, save) -> past.known.add(Known.state(time, save, "the game's save")));
        past.known.sort(Comparator.comparing(Known::time));
        Save now = source.read(key);
        past.known.add(Known.state(Instant.now(), now == null ? null : now.document(), "the save as it is now"));
        past.addTo(moments);
        moments.sort(Comparator.comparing(TimelineEntry::to));
        Collections.reverse(moments);
        return moments;
    }

    private void addTo(List<TimelineEntry> moments) {
        Known last = null;
        for (Known each : known) {
            if (last == null && each.push == null && each.evidence.startsWith("the snapshot")) {
                moments.add(
                        new TimelineEntry(each.time, each.time, between(each.after, each.after), null, each.evidence));
            } else if (last != null && !source.store().holds(key, each.before, last.after)) {
                Change change = between(/* before= */ last.after, /* after= */ each.before);
                if (change.creates() != change.deletes()
                        || !change.differences().isEmpty()) {
                    moments.add(new TimelineEntry(
                            last.time, each.time, change, null, each.push == null ? each.evidence : "the next push"));
                }
            }
            if (each.push != null) {
                moments.add(new TimelineEntry(each.time, each.time, each.push.change(), each.push, ""));
            }
            last = each;
        }
    }

    /** Both states as the game sees them, so that the game's own migration doesn't hide what the player did. */
    private Change between(@Nullable Document before, @Nullable Document after) {
        Origin origin = new Origin("", null, -1, false, null, source.store().can(Capability.ROW_SHAPE));
        Save was = before == null ? null : loaded(new Save(key, before, origin));
        Save is = after == null ? null : loaded(new Save(key, after, origin));
        return new Change(key, was, is == null ? null : is.document(), Intent.EDIT);
    }

    private Save loaded(Save save) {
        JsonObject root = key.kind().isBytes() ? null : checker.afterSteps(save);
        return root == null ? save : save.with(Document.of(root.without(requireNonNull(UPDATED.lastName()))));
    }
}
