package dendro.model.store.realm;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.json.JsonObject;
import dendro.model.save.BlobKeys;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import dendro.model.store.blob.Blobs;
import dendro.model.store.wire.Channel;
import dendro.model.store.wire.Events;
import dendro.model.store.wire.KeptChannel;
import dendro.model.store.wire.Message;
import dendro.model.store.wire.Refusal;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Blobs through any sidecar that is up. It reads and writes them by key, with no condition on a write. */
final class SidecarBlobs implements Blobs {
    private final List<Sidecar> sidecars;

    SidecarBlobs(List<Sidecar> sidecars) {
        this.sidecars = sidecars;
    }

    @Override
    public String location(String key) {
        return (key.isEmpty() ? "By key" : key) + ", through a sidecar";
    }

    @Override
    public boolean isBrowsable() {
        return false;
    }

    @Override
    public Stream<Entry> list(String prefix) {
        return Stream.empty();
    }

    @Override
    public @Nullable Entry peek(String key) {
        return null;
    }

    @Override
    public @Nullable Content get(String key) {
        try {
            byte[] bytes = BlobKeys.objection(key) != null
                    ? null
                    : channel().get().ask(Events.GET_BLOB, request(key)).bytes("blob");
            return bytes == null
                    ? null
                    : new Content(
                            new Entry(key, null, UUID.nameUUIDFromBytes(bytes).toString()), bytes);
        } catch (Refusal refusal) {
            if (refusal.saysMissing()) {
                return null;
            }
            throw refusal;
        }
    }

    @Override
    public @Nullable String objection(String key, long size) {
        long most = channel().maxPayload();
        return size <= most
                ? null
                : "The sidecar takes messages of up to " + Words.number(most) + " bytes, and this blob has "
                        + Words.number(size) + ". Add the blob folder or bucket to the connection";
    }

    @Override
    public Write.Result put(String key, @Nullable Content old, byte @Nullable [] bytes) {
        Channel open = channel().get();
        try {
            open.ask(Events.PUT_BLOB, request(key).with("blob", requireNonNull(bytes)));
            return Write.Result.WRITTEN;
        } catch (Unreachable e) {
            return Write.Result.unknown(String.valueOf(e.getMessage()));
        }
    }

    private KeptChannel channel() {
        return sidecars.stream()
                .filter(Sidecar::isUp)
                .findFirst()
                .orElse(sidecars.get(0))
                .channel();
    }

    private static Message request(String key) {
        return Message.of(
                JsonObject.builder().add("id", "game-server").add("key", key).build());
    }
}
