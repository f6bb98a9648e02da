package dendro.model.game;

import dendro.model.json.JsonPath;
import java.util.ArrayList;
import java.util.List;

/** The containers and the references that some fields of a save hold. */
public record Contents(List<Container> containers, List<Ref> refs) {

    /** @param id empty if it refers to nothing */
    public record Ref(JsonPath path, String id) {}

    /** One to collect into. */
    public static Contents empty() {
        return new Contents(new ArrayList<>(), new ArrayList<>());
    }
}
