package dendro.model.schema;

import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Collects problems while a tree is walked. A path is made only when there is something to report. */
final class ProblemCollector {
    private final JsonPath start;
    private final boolean wantsWarnings;
    private final List<Problem> problems = new ArrayList<>();
    private Json[] containers = new Json[8];
    private int[] positions = new int[8];
    private int depth;

    ProblemCollector(JsonPath start, boolean wantsWarnings) {
        this.start = start;
        this.wantsWarnings = wantsWarnings;
    }

    void enter(Json container) {
        if (depth == positions.length) {
            containers = Arrays.copyOf(containers, depth * 2);
            positions = Arrays.copyOf(positions, depth * 2);
        }
        containers[depth++] = container;
    }

    /** Says which child of the innermost container is being looked at. */
    void at(int position) {
        positions[depth - 1] = position;
    }

    void leave() {
        depth--;
    }

    boolean wantsWarnings() {
        return wantsWarnings;
    }

    boolean atTop() {
        return depth == 0;
    }

    void add(ProblemKind kind, String cause, String advice) {
        if (!wantsWarnings && !kind.isError()) {
            return;
        }
        JsonPath path = start;
        for (int i = 0; i < depth; i++) {
            path = path.childOf(containers[i], positions[i]);
        }
        problems.add(new Problem(kind, path, cause, advice));
    }

    void invalid(String cause, String fix) {
        add(ProblemKind.INVALID_VALUE, cause, fix);
    }

    void coerced(Json stored, String expected, Json loaded) {
        add(
                ProblemKind.COERCED_VALUE,
                stored.brief() + " is not " + expected,
                "The game reads it as " + loaded.brief() + ". Store the intended value.");
    }

    List<Problem> problems() {
        return problems;
    }
}
