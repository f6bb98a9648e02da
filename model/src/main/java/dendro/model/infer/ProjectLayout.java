package dendro.model.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.Internal;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lays out a project file for people: one member a line, and what is short on one line. */
@Internal
public final class ProjectLayout {
    private static final int WIDTH = 110;
    private static final Pattern INDENT = Pattern.compile("(\r\n|\n)([ \t]+)\"");

    private final String newline;
    private final String indent;

    private ProjectLayout(String newline, String indent) {
        this.newline = newline;
        this.indent = indent;
    }

    static Document fresh(JsonObject root) {
        return Document.read((new ProjectLayout("\n", "  ").block(root, "", 0) + "\n").getBytes(UTF_8));
    }

    /**
     * Splices the changes into the old text. A splice would lay out a new struct like its neighbour, on one line however
     * long it is, so each new object goes in as a marker that is then replaced.
     */
    static Document spliced(Document before, JsonObject root) {
        Matcher style = INDENT.matcher(before.text());
        if (!style.find()) {
            return before.withRoot(root);
        }
        ProjectLayout layout = new ProjectLayout(style.group(1), style.group(2));
        Map<String, Added> added = new LinkedHashMap<>();
        String text = before.withRoot(marked(before.root(), root, 0, added)).text();
        for (Map.Entry<String, Added> entry : added.entrySet()) {
            int at = text.indexOf(entry.getKey());
            String lead = text.substring(text.lastIndexOf('\n', at) + 1, at);
            String margin =
                    lead.substring(0, lead.length() - lead.stripLeading().length());
            Added value = entry.getValue();
            text = text.substring(0, at)
                    + (lead.contains("{")
                            ? line(value.json)
                            : layout.value(value.json, margin, lead.length(), value.depth))
                    + text.substring(at + entry.getKey().length());
        }
        return before.withText(text);
    }

    /**
     * Splices in a list of steps, with a line for each. A list that has its steps on lines of their own keeps its layout.
     *
     * @param with gives the file with some value in the list's place
     */
    public static Document withSteps(Document before, JsonArray steps, int added, UnaryOperator<Json> with) {
        Document spliced = before.withRoot(with.apply(steps));
        Matcher style = INDENT.matcher(before.text());
        if (added <= 0
                || !style.find()
                || (added < steps.size()
                        && spliced.text().lines().count()
                                >= before.text().lines().count() + added)) {
            return spliced;
        }
        Json marker = new JsonString(UUID.randomUUID().toString());
        String text = spliced(before, (JsonObject) with.apply(marker)).text();
        String lead = text.substring(text.lastIndexOf('\n', text.indexOf(marker.toString())) + 1);
        String margin = lead.substring(0, lead.length() - lead.stripLeading().length());
        return before.withText(text.replace(
                marker.toString(), new ProjectLayout(style.group(1), style.group(2)).lines(steps, margin)));
    }

    private record Added(Json json, int depth) {}

    private static Json marked(@Nullable Json before, Json after, int depth, Map<String, Added> added) {
        if (after.equals(before)) {
            return after;
        }
        if (before instanceof JsonObject old && old.size() > 0 && after instanceof JsonObject now) {
            JsonObject.Builder members = JsonObject.builder();
            Map<String, Json> earlier = old.toMap();
            now.toMap().forEach((key, value) -> members.add(key, marked(earlier.get(key), value, depth + 1, added)));
            return members.build();
        }
        if (after instanceof JsonObject || (after instanceof JsonArray && before == null)) {
            Json marker = new JsonString(UUID.randomUUID().toString());
            added.put(marker.toString(), new Added(after, depth));
            return marker;
        }
        return after;
    }

    private String value(Json value, String margin, int column, int depth) {
        String line = line(value);
        boolean fits = column + line.length() <= WIDTH;
        if (value instanceof JsonObject object && object.size() > 0) {
            boolean flat = object.toMap().values().stream().noneMatch(JsonObject.class::isInstance);
            boolean section = depth == 1 && object.get("latest") == null;
            return fits && !section && (flat || depth > 2) ? line : block(object, margin, depth);
        }
        if (value instanceof JsonArray array && !fits) {
            return lines(array, margin);
        }
        return line;
    }

    private String lines(JsonArray array, String margin) {
        return array.elements().stream()
                .map(element -> newline + margin + indent + line(element))
                .collect(Collectors.joining(",", "[", newline + margin + "]"));
    }

    private String block(JsonObject object, String margin, int depth) {
        StringJoiner members = new StringJoiner(",", "{", newline + margin + "}");
        object.toMap().forEach((key, value) -> {
            String lead = margin + indent + new JsonString(key) + ": ";
            members.add(newline + lead + value(value, margin + indent, lead.length(), depth + 1));
        });
        return members.toString();
    }

    private static String line(Json value) {
        if (value instanceof JsonObject object && object.size() > 0) {
            return object.toMap().entrySet().stream()
                    .map(member -> new JsonString(member.getKey()) + ": " + line(member.getValue()))
                    .collect(Collectors.joining(", ", "{ ", " }"));
        }
        return value instanceof JsonArray array
                ? array.elements().stream().map(ProjectLayout::line).collect(Collectors.joining(", ", "[", "]"))
                : value.toString();
    }
}
