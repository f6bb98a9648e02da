package dendro.model.store.realm;

import dendro.model.DendroException;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.json.Merge;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import dendro.model.store.wire.Channel;
import dendro.model.store.wire.Events;
import dendro.model.store.wire.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the API lets a login change: the name, looks and archiving of its own characters, and global data. */
final class DirectorWrites implements WriteRoute {
    private static final String LOOKS = "characterCreatorData";
    private static final List<String> CLIENT_OWNED = List.of("name", LOOKS, "archivedAt");

    private final Director director;
    private final DirectorReads reads;

    DirectorWrites(Director director, DirectorReads reads) {
        this.director = director;
        this.reads = reads;
    }

    @Override
    public @Nullable String readOnly(Save save, @Nullable String member) {
        return readOnly(save.key(), RealmShape.root(save.document()), member);
    }

    private @Nullable String readOnly(Key key, JsonObject root, @Nullable String member) {
        if (key.kind() == Kind.GLOBAL) {
            return member == null || member.equals("data")
                    ? null
                    : "In global data, only the member \"data\" can be changed";
        } else if (key.kind() != Kind.CHARACTER) {
            return "The Realm's API can't change world data. Add the realm's database to the connection, or a sidecar of "
                    + key.proxy();
        } else if (!RealmShape.isUnborn(key) && !director.playerId().equals(root.string("playerId"))) {
            return "The Realm's API changes only the login's own characters. Add the realm's database to the connection";
        }
        return member == null || CLIENT_OWNED.contains(member)
                ? null
                : "The Realm's API can't change " + member + ". Add the realm's database to the connection";
    }

    @Override
    public @Nullable String objection(Write write) {
        Document content = write.content();
        if ((content == null || write.expected() == null) && !RealmShape.isUnborn(write.key())) {
            return write.key().kind() == Kind.GLOBAL
                    ? "Global data can't be created or deleted, only published"
                    : "The Realm's API can't add or delete this save. Add the realm's database to the connection";
        } else if (content == null) {
            return null;
        } else if (!(content.root() instanceof JsonObject)) {
            return "The text is not a JSON object";
        }
        for (String member : RealmShape.dirty(write)) {
            Json value = RealmShape.value(RealmShape.root(content), member);
            String reason = readOnly(write.key(), RealmShape.root(write.expected()), member);
            if (reason == null && member.equals("name")) {
                reason = value instanceof JsonString ? null : "name must be a string";
            } else if (reason == null && !member.equals("archivedAt")) {
                reason = WireValues.objection(member, value);
            }
            if (reason != null) {
                return reason;
            }
        }
        return null;
    }

    /** After a request that can't be made, the rest aren't tried. */
    @Override
    public Map<Key, Write.Result> write(List<Write> writes) {
        Map<Key, Write.Result> results = new HashMap<>();
        try {
            writes.forEach(write -> results.put(write.key(), write(write)));
        } catch (DendroException e) {
            if (results.isEmpty()) {
                throw e;
            }
            Write.Result failed = Write.Result.failed(String.valueOf(e.getMessage()));
            writes.forEach(write -> results.putIfAbsent(write.key(), failed));
        }
        return results;
    }

    /** @throws Unreachable if nothing was sent */
    private Write.Result write(Write write) {
        Save now = reads.read(List.of(write.key())).stream().findFirst().orElse(null);
        if (!WireValues.fits(write, now)) {
            return Write.Result.CHANGED;
        }
        Channel channel = write.key().kind() == Kind.GLOBAL ? reads.channel(write.key()) : director.realm();
        boolean begun = false;
        for (Map.Entry<String, JsonObject> request : requests(write, now)) {
            try {
                JsonObject answer = channel.ask(request.getKey(), request.getValue());
                if (now != null && dropsLooks(request.getValue(), answer, now)) {
                    return Write.Result.failed(
                            "This realm is set to ignore changes to characterCreatorData that come through its API. Add the realm's database to the connection");
                }
                begun = true;
            } catch (Refusal refusal) {
                return begun
                        ? Write.Result.unknown("Only part of the change was written. " + refusal.getMessage())
                        : Write.Result.failed(String.valueOf(refusal.getMessage()));
            } catch (Unreachable silence) {
                return Write.Result.unknown(String.valueOf(silence.getMessage()));
            }
        }
        return Write.Result.WRITTEN;
    }

    /** Such a realm answers without an error, and with the character as it was. */
    private static boolean dropsLooks(JsonObject request, JsonObject answer, Save before) {
        Json wanted = request.get(LOOKS);
        Json stored = answer.get("character") instanceof JsonObject character ? character.get(LOOKS) : null;
        return wanted != null
                && stored != null
                && !Merge.alike(wanted, stored)
                && Merge.alike(stored, RealmShape.root(before.document()).get(LOOKS));
    }

    /** Each with its event, in order. The looks go first and alone, so that nothing is written if they are dropped. */
    private List<Map.Entry<String, JsonObject>> requests(Write write, @Nullable Save now) {
        JsonObject content = RealmShape.root(write.content());
        if (write.key().kind() == Kind.GLOBAL) {
            return List.of(Map.entry(
                    write.key().id() + Events.GLOBAL_CREATE,
                    director.as("playerId")
                            .add("data", RealmShape.value(content, "data"))
                            .add("description", write.message())
                            .build()));
        } else if (now == null) {
            return List.of(Map.entry(
                    Events.CREATE_CHARACTER,
                    director.as("playerId")
                            .add("name", RealmShape.value(content, "name"))
                            .add("characterCreatorData", RealmShape.value(content, "characterCreatorData"))
                            .build()));
        }
        String id = Director.text(RealmShape.root(now.document()), "id");
        List<String> dirty = write.content() == null ? List.of("archivedAt") : RealmShape.dirty(write);
        List<Map.Entry<String, JsonObject>> requests = new ArrayList<>();
        for (String member : List.of(LOOKS, "name")) {
            if (dirty.contains(member)) {
                requests.add(Map.entry(
                        Events.SET_CHARACTER,
                        director.as("playerId")
                                .add("characterId", id)
                                .add(member, RealmShape.value(content, member))
                                .build()));
            }
        }
        if (dirty.contains("archivedAt")) {
            boolean archived = write.content() == null || RealmShape.value(content, "archivedAt") != JsonNull.NULL;
            requests.add(Map.entry(
                    Events.ARCHIVE_CHARACTER,
                    director.as("id")
                            .add("characterId", id)
                            .add("archived", archived)
                            .build()));
        }
        return requests;
    }
}
