package dendro.model.store.realm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.Words;
import dendro.model.file.Pause;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.json.Merge;
import dendro.model.realm.Link;
import dendro.model.realm.RealmShape;
import dendro.model.realm.SidecarAddress;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import dendro.model.store.wire.Channel;
import dendro.model.store.wire.Events;
import dendro.model.store.wire.KeptChannel;
import dendro.model.store.wire.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One running zone, through its game server's sidecar. */
final class Sidecar implements WriteRoute, AutoCloseable {
    private static final Write.Result STORED = Write.Result.confirmed(
            "Stored, and sent to the running zone as a sync. Dendro can't confirm that the game applied the change",
            null);
    /** More than an event's name and one save's ids add to the save's own bytes. */
    private static final long ENVELOPE = 256;

    private static final Duration READ_BACK_PAUSE = Duration.ofMillis(200);

    private final SidecarAddress address;
    private final Duration patience;
    private final ZoneMirror mirror;
    private final KeptChannel channel;
    private final CachedAnswer<Boolean> loaded = new CachedAnswer<>(this::load);

    Sidecar(SidecarAddress address, Duration patience) {
        this.address = address;
        this.patience = patience;
        ZoneMirror zone = new ZoneMirror(address);
        mirror = zone;
        channel = new KeptChannel(
                () -> {
                    zone.forgetAll();
                    return Channel.open("The sidecar of " + address.place(), address.server(), patience, zone::hear);
                },
                Duration.ZERO);
    }

    boolean serves(Key key) {
        return key.kind() == Kind.WORLD
                ? key.place().equals(address.proxy())
                : key.place().equals(address.place());
    }

    String identity() {
        return address.toString();
    }

    KeptChannel channel() {
        return channel;
    }

    boolean isUp() {
        return channel.isUp();
    }

    Link link() {
        return new Link(
                "Sidecar " + address.place(), isUp(), isUp() ? address.server().endpoint() : channel.trouble());
    }

    void keepUp() {
        channel.keepUp();
    }

    /** The zone, loaded a moment ago at most. */
    ZoneMirror zone() {
        loaded.get();
        return mirror;
    }

    /** Says that some of its saves were written another way. */
    void forget(Collection<Key> keys) {
        mirror.forget(keys);
        loaded.forget();
    }

    @Override
    public @Nullable String readOnly(Save save, @Nullable String member) {
        return readOnly(save.key(), member);
    }

    private static @Nullable String readOnly(Key key, @Nullable String member) {
        return member == null || member.equals("data") || (member.equals("transform") && key.kind() == Kind.ITEM)
                ? null
                : "A sidecar can't change " + member + ". Add the realm's database to the connection";
    }

    @Override
    public @Nullable String objection(Write write) {
        Key key = write.key();
        JsonObject content = RealmShape.root(write.content());
        if (write.content() == null) {
            return "A sidecar can't delete. Add the realm's database to the connection";
        } else if (key.id().equals(ZoneMirror.WORLD_ID) || key.id().equals(ZoneMirror.ZONE_ID)) {
            return "To a sidecar, the id " + key.id() + " means the " + key.id()
                    + " itself. Add the realm's database to the connection";
        } else if (key.kind() == Kind.ITEM && content.string("typeId") == null) {
            return "An item needs a typeId";
        } else if (write.expected() != null && mirror.stored(key) == null) {
            return "The sidecar doesn't load this item: it is destroyed, or only synced and never stored";
        }
        for (String member : members(write)) {
            String reason = readOnly(key, member);
            reason = reason != null ? reason : WireValues.objection(member, RealmShape.value(content, member));
            if (reason != null) {
                return reason;
            }
        }
        return size(write) <= channel.maxPayload()
                ? null
                : "The sidecar takes messages of up to " + Words.number(channel.maxPayload())
                        + " bytes, and this save needs about " + Words.number(size(write))
                        + ". Add the realm's database to the connection";
    }

    /**
     * Sends a sync and a persistence update, which have no answer, and then reads until the zone has them.
     *
     * @throws Unreachable if nothing was sent
     */
    @Override
    public Map<Key, Write.Result> write(List<Write> writes) {
        load();
        Map<Key, Write.Result> results = new HashMap<>();
        List<Write> sent = new ArrayList<>();
        for (Write write : writes) {
            if (WireValues.fits(write, mirror.current(write.key()))) {
                sent.add(write);
            } else {
                results.put(write.key(), Write.Result.CHANGED);
            }
        }
        if (sent.isEmpty()) {
            return results;
        }
        Channel open = channel.get();
        String silence = "The change was sent, but the sidecar had not stored it after " + patience.toSeconds() + " s";
        try {
            for (List<Write> some : inMessages(sent, open.maxPayload())) {
                send(open, some);
            }
            mirror.forget(sent.stream().map(Write::key).toList());
            for (Instant limit = Instant.now().plus(patience);
                    Instant.now().isBefore(limit);
                    Pause.of(READ_BACK_PAUSE)) {
                load();
                sent.stream().filter(this::isStored).forEach(write -> results.put(write.key(), STORED));
                if (results.size() == writes.size()) {
                    break;
                }
            }
        } catch (Unreachable | Refusal e) {
            silence = String.valueOf(e.getMessage());
        }
        for (Write write : sent) {
            results.putIfAbsent(write.key(), Write.Result.unknown(silence));
        }
        return results;
    }

    /** The writes in runs that each fit one message. */
    private List<List<Write>> inMessages(List<Write> writes, long maxPayload) {
        List<List<Write>> messages = new ArrayList<>();
        long room = 0;
        for (Write write : writes) {
            long size = size(write);
            if (size > room) {
                messages.add(new ArrayList<>());
                room = maxPayload;
            }
            messages.get(messages.size() - 1).add(write);
            room -= size;
        }
        return messages;
    }

    private long size(Write write) {
        JsonObject content = RealmShape.root(write.content());
        StringBuilder sent = new StringBuilder()
                .append(RealmShape.value(content, "typeId"))
                .append(new JsonString(write.key().id() + address.zone()));
        members(write).forEach(member -> sent.append(RealmShape.value(content, member)));
        return ENVELOPE + sent.toString().getBytes(UTF_8).length;
    }

    private void send(Channel open, List<Write> writes) {
        List<Json> synced = new ArrayList<>();
        List<Json> items = new ArrayList<>();
        JsonObject.Builder update = JsonObject.builder();
        for (Write write : writes) {
            Key key = write.key();
            JsonObject content = RealmShape.root(write.content());
            String id = key.kind() == Kind.WORLD
                    ? ZoneMirror.WORLD_ID
                    : key.kind() == Kind.ZONE ? ZoneMirror.ZONE_ID : key.id();
            JsonObject.Builder item =
                    JsonObject.builder().add("id", id).add("typeId", RealmShape.value(content, "typeId"));
            JsonObject.Builder sync = write.expected() != null || key.kind() != Kind.ITEM
                    ? JsonObject.builder().add("id", id)
                    : JsonObject.builder()
                            .add(
                                    "state",
                                    item.build()
                                            .with("destroyed", JsonBool.FALSE)
                                            .with("zoneName", new JsonString(address.zone())));
            for (String member : members(write)) {
                Json value = RealmShape.value(content, member);
                item.add(member, value);
                sync.add(
                        member.equals("data") ? member : "movement",
                        member.equals("data") ? value : JsonObject.EMPTY.with(member, value));
            }
            if (key.kind() == Kind.ITEM) {
                items.add(item.build());
            } else {
                update.add(key.kind() == Kind.WORLD ? "data" : "zoneData", RealmShape.value(content, "data"));
            }
            if (write.expected() == null && key.kind() == Kind.ITEM) {
                open.send(Events.SYNC_NEW, sync.build());
            } else {
                synced.add(sync.build());
            }
        }
        if (!synced.isEmpty()) {
            open.send(Events.SYNC_BATCH, JsonObject.EMPTY.with("items", JsonArray.of(synced)));
        }
        open.send(
                Events.UPDATE_ZONE,
                update.add("persistentItems", JsonArray.of(items)).build());
    }

    private boolean isStored(Write write) {
        JsonObject stored = mirror.stored(write.key());
        JsonObject content = RealmShape.root(write.content());
        return stored != null
                && members(write).stream().allMatch(member -> Merge.alike(stored.get(member), content.get(member)));
    }

    private static List<String> members(Write write) {
        return write.expected() != null
                ? RealmShape.dirty(write)
                : Stream.of("transform", "data")
                        .filter(member -> RealmShape.root(write.content()).get(member) != null)
                        .toList();
    }

    private boolean load() {
        mirror.load(channel.get().ask(Events.LOAD_ZONE, JsonObject.EMPTY));
        return true;
    }

    @Override
    public void close() {
        channel.close();
    }
}
