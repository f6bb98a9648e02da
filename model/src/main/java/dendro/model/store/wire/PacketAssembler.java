package dendro.model.store.wire;

import dendro.model.DendroException;
import dendro.model.json.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Joins each packet with the binary frames that follow it. For the socket's one thread. */
final class PacketAssembler {
    private final BiConsumer<Packet, List<byte[]>> whole;
    private final List<byte[]> attachments = new ArrayList<>();
    private @Nullable Packet open;
    private long bytes;

    PacketAssembler(BiConsumer<Packet, List<byte[]>> whole) {
        this.whole = whole;
    }

    /** @throws DendroException if the frame can't come at this point */
    void accept(Object frame) {
        Packet packet = open;
        if (packet == null && frame instanceof String text) {
            packet = Packet.parse(text);
        } else if (packet != null && frame instanceof byte[] attachment) {
            attachments.add(attachment);
            bytes += attachment.length;
        } else {
            throw new DendroException(
                    packet == null
                            ? "it sent binary data that belongs to no packet"
                            : "it left out a packet's binary data");
        }
        if (bytes > Document.mostInMemory()) {
            throw new DendroException("it sent more binary data at once than Dendro can hold");
        }
        open = attachments.size() < packet.attachments() ? packet : null;
        if (open == null) {
            List<byte[]> all = List.copyOf(attachments);
            attachments.clear();
            bytes = 0;
            whole.accept(packet, all);
        }
    }
}
