package dendro.model.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.file.AtomicFile;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What differs between two saves.
 *
 * @param left null if only the right side has the save; {@code right} is null if only the left has it
 * @param differences from left to right, with the paths of the left. For a save that only one side has, or that one
 *     can't read, there is one, at the root
 */
public record Comparison(@Nullable Key left, @Nullable Key right, String name, List<Difference> differences) {
    /** The left key, or else the right. */
    public Key key() {
        return requireNonNullElse(left, right);
    }

    public boolean isWhole() {
        return differences.size() == 1 && differences.get(0).path().isRoot();
    }

    /** As in "3 differences" and "only in the first source". */
    public String summary() {
        return left == null
                ? "only in the second source"
                : right == null
                        ? "only in the first source"
                        : isWhole()
                                ? "unreadable, and the texts differ"
                                : Words.count(differences.size(), "difference");
    }

    /** A JSON Patch that takes some of the differences from the right into the left save. */
    public JsonArray patch(Collection<Difference> chosen) {
        List<Json> operations = new ArrayList<>();
        // From the end, so that the indices still to come stay true.
        for (int i = differences.size() - 1; i >= 0; i--) {
            Difference difference = differences.get(i);
            if (chosen.contains(difference)) {
                JsonObject.Builder operation = JsonObject.builder()
                        .add(
                                "op",
                                difference.after() == null ? "remove" : difference.before() == null ? "add" : "replace")
                        .add("path", pointer(difference.path()));
                Json value = difference.after();
                if (value != null) {
                    operation.add("value", value);
                }
                operations.add(operation.build());
            }
        }
        return JsonArray.of(operations);
    }

    public void writePatch(Collection<Difference> chosen, Path file) {
        try {
            AtomicFile.overwrite(file, (patch(chosen).pretty() + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
    }

    private static String pointer(JsonPath path) {
        return path.segments().stream()
                .map(segment -> segment instanceof JsonPath.Name name
                        ? name.name().replace("~", "~0").replace("/", "~1")
                        : Integer.toString(((JsonPath.Index) segment).index()))
                .map(token -> "/" + token)
                .collect(Collectors.joining());
    }
}
