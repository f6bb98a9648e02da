package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Structs and enums that are written as in a project file, but come from the game. What has an error is {@code any}. */
@Internal
public final class TypeSet {
    private final Section root;
    private final TypeReader types;

    /** @param declared has {@code structs} and {@code enums} */
    public TypeSet(JsonObject declared) {
        root = new Section(declared, JsonPath.ROOT, new ArrayList<>());
        types = new TypeReader(root.section("structs"), root.section("enums"));
    }

    public synchronized Type type(@Nullable String text) {
        return text == null ? Scalar.ANY : types.type(root, "structs", text);
    }
}
