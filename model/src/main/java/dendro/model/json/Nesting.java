package dendro.model.json;

import dendro.model.Internal;

/** The limit on nesting, for trees that were put together and so never met the parser's. */
@Internal
public final class Nesting {
    public static final int MOST = 256;
    public static final String PASSED = "the nesting is over the limit of " + MOST + " levels";

    private Nesting() {}

    /** @param above the number of objects and arrays that the value stands in */
    public static boolean passesLimit(Json value, int above) {
        if (!(value instanceof JsonObject) && !(value instanceof JsonArray)) {
            return false;
        }
        boolean passes = above >= MOST;
        for (int i = JsonPath.childCount(value) - 1; i >= 0 && !passes; i--) {
            passes = passesLimit(JsonPath.child(value, i), above + 1);
        }
        return passes;
    }
}
