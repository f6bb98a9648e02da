package dendro.model.binary;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.Base64;

/**
 * Reads the tagged properties of an asset. For one thread.
 */
public final class AssetProperties {
    private static final int MOST_VALUES = 2_000_000;

    private final TagReader reader;

    /**
     * @param stored a struct is an object under its stored names, a map an array of {@code key} and {@code value}, a
     *     text its source string, a date its ticks, and what can't be decoded is null
     * @param saved the same values as a SaveGame's tree has them
     */
    public record Values(JsonObject stored, JsonObject saved) {}

    public AssetProperties(Versions versions, NameEncoding references) {
        reader = new TagReader(versions, references, MOST_VALUES);
    }

    public Values ofObject(ByteCursor in) {
        reader.skipControlByte(in);
        return ofStruct(in);
    }

    /** @throws DendroException if there are too many values */
    public Values ofStruct(ByteCursor in) {
        ByteCursor whole = in.copy();
        ValueNode node = reader.properties(TagReader.TAGGED, in);
        return new Values((JsonObject) stored(node, whole), (JsonObject) node.value());
    }

    private static Json stored(ValueNode node, ByteCursor whole) {
        return switch (node.form()) {
            case UNDECODED -> JsonNull.NULL;
            case SCALAR -> scalar(node);
            case EMBEDDED -> {
                ByteCursor bytes = whole.copy();
                bytes.skip(node.start() + Integer.BYTES - whole.position());
                yield new JsonString(Base64.getEncoder().encodeToString(bytes.bytes(node.end() - bytes.position())));
            }
            case PROPERTY, OPTIONAL -> node.children().isEmpty() ? JsonNull.NULL : stored(node.child(), whole);
            case ARRAY, HASHED ->
                JsonArray.of(node.children().stream()
                        .map(child -> stored(child, whole))
                        .toList());
            case TAGGED, BARE -> {
                JsonObject.Builder members = JsonObject.builder();
                for (int i = 0; i < node.children().size(); i++) {
                    ValueNode child = node.children().get(i);
                    members.add(
                            child.detail() instanceof ValueNode.Property property
                                    ? TreeNames.key(
                                            property.tag().name(),
                                            property.tag().index())
                                    : ((JsonObject) node.value()).key(i),
                            stored(child, whole));
                }
                yield members.build();
            }
        };
    }

    private static Json scalar(ValueNode node) {
        if (node.type().is("TextProperty")) {
            return node.value() instanceof JsonString text
                    ? new JsonString(TextValues.source(text.value()))
                    : JsonNull.NULL;
        }
        return node.value() instanceof JsonString date
                        && NativeStructs.encoding(node.type()).is("DateTime")
                ? JsonNumber.of(ScalarValues.ticks(date.value()))
                : node.value();
    }
}
