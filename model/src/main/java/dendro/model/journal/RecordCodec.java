package dendro.model.journal;

import dendro.model.DendroException;
import dendro.model.json.Clash;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.save.Reason;
import dendro.model.stored.StoredJson;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Headers and entries as JSON. It reads format 1 too. */
final class RecordCodec {
    static final int FORMAT = 2;

    /** Format 1 had no reasons, and marked a write that got no answer by the end of its message. */
    private static final String UNANSWERED_IN_FORMAT_1 =
            "It hasn't been seen in the save since. Resume the push, which looks again before it writes";

    private RecordCodec() {}

    /** @param stored the header as it is on disk, whose other members are kept */
    static JsonObject write(PushHeader header, JsonObject stored) {
        JsonObject.Builder members = JsonObject.builder()
                .add("time", header.time().toString())
                .add("user", header.user())
                .add("message", header.message())
                .add("forced", header.forced())
                .add("director", header.askedDirector())
                .add("pid", header.pid())
                .add("planDone", header.planDone())
                .add("finished", header.finished())
                .add("saves", header.saves());
        if (header.kind() != null) {
            members.add("kind", header.kind().name());
        }
        if (header.preferred() != null) {
            members.add("preferred", header.preferred().name());
        }
        if (!header.credit().proposal().isEmpty()) {
            members.add("proposal", header.credit().proposal())
                    .add("proposedBy", header.credit().proposedBy());
        }
        JsonObject json = stored.with("format", JsonNumber.of(FORMAT));
        for (Map.Entry<String, Json> member : members.build().toMap().entrySet()) {
            json = json.with(member.getKey(), member.getValue());
        }
        return json;
    }

    /** @param hasPlan whether the push has a plan file, which in format 1 only a bulk edit had */
    static PushHeader header(String id, JsonObject json, boolean hasPlan) {
        Recipe.Kind kind = null;
        if (json.get("kind") != null) {
            kind = StoredJson.constant(json, "kind", Recipe.Kind.class);
        } else if (!StoredJson.text(json, "steps").isEmpty()) {
            kind = Recipe.Kind.MIGRATION;
        } else if (hasPlan) {
            kind = Recipe.Kind.BULK;
        }
        try {
            return new PushHeader(
                    id,
                    Instant.parse(StoredJson.text(json, "time")),
                    StoredJson.text(json, "user"),
                    StoredJson.text(json, "message"),
                    kind,
                    StoredJson.flag(json, "forced"),
                    json.get("preferred") == null ? null : StoredJson.constant(json, "preferred", Clash.Side.class),
                    StoredJson.flag(json, "director"),
                    StoredJson.number(json, "pid", 0),
                    StoredJson.flag(json, "planDone"),
                    StoredJson.flag(json, "finished"),
                    (int) StoredJson.number(json, "saves", 0),
                    null,
                    new PushHeader.Credit(StoredJson.text(json, "proposal"), StoredJson.text(json, "proposedBy"), ""));
        } catch (DateTimeException e) {
            throw new DendroException("The header of push " + id + " is damaged: it has no time", e);
        }
    }

    static JsonObject write(List<JournalEntry> entries) {
        return StoredJson.header(FORMAT)
                .add(
                        "saves",
                        JsonArray.of(entries.stream().map(RecordCodec::write).toList()))
                .build();
    }

    static List<JournalEntry> entries(String pushId, int batch, JsonObject outcomes) {
        if (!(outcomes.get("saves") instanceof JsonArray saves) || saves.size() == 0) {
            throw new DendroException("it lists no saves");
        }
        List<JournalEntry> entries = new ArrayList<>();
        for (Json save : saves) {
            if (!(save instanceof JsonObject json)) {
                throw new DendroException("an outcome is not a JSON object");
            }
            String message = StoredJson.text(json, "message");
            Reason unstated = message.endsWith(UNANSWERED_IN_FORMAT_1) ? Reason.NO_ANSWER : Reason.NONE;
            entries.add(new JournalEntry(
                    pushId,
                    batch,
                    entries.size(),
                    StoredJson.key(json),
                    StoredJson.text(json, "name"),
                    StoredJson.flag(json, "move"),
                    StoredJson.constant(json, "state", JournalEntry.State.class),
                    json.get("reason") == null ? unstated : StoredJson.constant(json, "reason", Reason.class),
                    message,
                    StoredJson.number(json, "modified", 0),
                    json.string("reverts")));
        }
        return entries;
    }

    private static JsonObject write(JournalEntry entry) {
        JsonObject.Builder json = StoredJson.withKey(entry.key())
                .add("name", entry.name())
                .add("move", entry.move())
                .add("state", entry.state().name())
                .add("reason", entry.reason().name())
                .add("message", entry.message())
                .add("modified", entry.modified());
        if (entry.reverts() != null) {
            json.add("reverts", entry.reverts());
        }
        return json.build();
    }
}
