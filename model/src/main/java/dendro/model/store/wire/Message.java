package dendro.model.store.wire;

import dendro.model.DendroException;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** A request or an answer with its binary attachments. In the body, a placeholder stands for each. */
public record Message(JsonObject body, List<byte[]> attachments) {
    public static Message of(JsonObject body) {
        return new Message(body, List.of());
    }

    /** The same message, with bytes as one more member. */
    public Message with(String member, byte[] bytes) {
        JsonObject placeholder = JsonObject.builder()
                .add("_placeholder", true)
                .add("num", attachments.size())
                .build();
        List<byte[]> all = new ArrayList<>(attachments);
        all.add(bytes);
        return new Message(body.with(member, placeholder), all);
    }

    /** @throws DendroException unless the member is binary */
    public byte[] bytes(String member) {
        if (body.get(member) instanceof JsonObject placeholder
                && placeholder.get("num") instanceof JsonNumber number
                && number.doubleValue() >= 0
                && number.doubleValue() < attachments.size()) {
            return attachments.get((int) number.doubleValue());
        }
        throw new DendroException("The answer's " + member + " is not binary data");
    }
}
