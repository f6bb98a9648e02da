package dendro.model.store.wire;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonString;
import dendro.model.json.JsonSyntaxException;
import dendro.model.json.Nesting;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A Socket.IO packet of the default namespace. The framing is done here because the usual client respells numbers and
 * reorders keys.
 *
 * @param id what an acknowledgement answers to; -1 if there is none
 * @param attachments how many binary frames follow it
 */
record Packet(int type, long id, Json payload, int attachments) {
    static final int CONNECT = 0;

    static final int EVENT = 2;
    static final int ACK = 3;
    static final int CONNECT_ERROR = 4;

    /** On the wire, an event or an acknowledgement with attachments has a type that is higher by this. */
    private static final int BINARY = 3;

    private static final Pattern HEAD = Pattern.compile("(?:([0-4])|([56])(\\d{1,4})-)(?:/,)?(\\d{1,18})?");

    /** @throws DendroException if the text is no such packet */
    @SuppressWarnings("UnusedException")
    static Packet parse(String text) {
        Matcher head = HEAD.matcher(text);
        if (!head.lookingAt()) {
            throw new DendroException("it sent something that is not a Socket.IO packet");
        }
        if (text.length() > Document.MAX_BYTES) {
            throw new DendroException("it sent a message that is over the limit of 256 MiB");
        }
        try {
            boolean binary = head.group(1) == null;
            return new Packet(
                    binary ? Integer.parseInt(head.group(2)) - BINARY : Integer.parseInt(head.group(1)),
                    head.group(4) == null ? -1 : Long.parseLong(head.group(4)),
                    head.end() == text.length() ? JsonNull.NULL : Json.parse(text.substring(head.end())),
                    binary ? Integer.parseInt(head.group(3)) : 0);
        } catch (JsonSyntaxException e) {
            // The parser's own message may quote the text, which may be a token. So it is not even the cause, which a
            // log shows.
            throw new DendroException(
                    e.reason().equals(Nesting.PASSED)
                            ? "it sent a message in which " + Nesting.PASSED
                            : "it sent a message with invalid JSON at " + e.position());
        } catch (OutOfMemoryError e) {
            throw new DendroException(
                    "it sent a message that needs more memory than Java was given; " + Words.MORE_MEMORY, e);
        }
    }

    static Packet event(long id, String name, Message request) {
        return new Packet(
                EVENT,
                id,
                JsonArray.of(List.of(new JsonString(name), request.body())),
                request.attachments().size());
    }

    /** Null if the payload has no such element. */
    @Nullable
    Json argument(int index) {
        return payload instanceof JsonArray arguments && index < arguments.size() ? arguments.get(index) : null;
    }

    @Override
    public String toString() {
        return (attachments == 0 ? Integer.toString(type) : (type + BINARY) + "" + attachments + "-")
                + (id < 0 ? "" : Long.toString(id))
                + (payload == JsonNull.NULL ? "" : payload.toString());
    }
}
