package dendro.model.save;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import java.util.List;

/**
 * Something that is true of every wanted save, for a store that can leave out the others cheaply. A store that is
 * unsure of a save lets it through.
 */
@Internal
public sealed interface Prefilter {
    Prefilter ANY = new All(List.of());
    Prefilter NONE = new Either(List.of());

    record All(List<Prefilter> parts) implements Prefilter {}

    record Either(List<Prefilter> parts) implements Prefilter {}

    /**
     * Some value at a path stands in a relation to a literal.
     *
     * @param trustedFrom the version below which the path's field is migrated first, so that its stored value says nothing
     */
    record Value(JsonPath path, Relation relation, Json literal, int trustedFrom) implements Prefilter {}

    /** {@code toString} gives the sign in a filter. */
    enum Relation {
        UNEQUAL("!="),
        AT_MOST("<="),
        AT_LEAST(">="),
        EQUAL("="),
        LESS("<"),
        MORE(">"),
        CONTAINS("~");

        private final String sign;

        Relation(String sign) {
            this.sign = sign;
        }

        @Override
        public String toString() {
            return sign;
        }
    }
}
