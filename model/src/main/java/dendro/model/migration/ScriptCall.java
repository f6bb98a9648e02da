package dendro.model.migration;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.schema.Scalar;
import dendro.model.schema.Type;
import java.util.List;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One call of a script's function on one value, and what the script asks of Dendro meanwhile. */
final class ScriptCall {
    private static final int MOST_LINES = 100;
    private static final int LONGEST_LINE = 2_000;

    private final ScriptValues values = new ScriptValues();
    private final String function;
    private final JsonObject data;
    private final JsonObject raw;
    private final Type type;
    private final ScriptedSave save;
    private final List<String> log;
    private volatile @Nullable String stopped;

    /** @param log gets what the script prints */
    ScriptCall(String function, JsonObject data, JsonObject raw, Type type, ScriptedSave save, List<String> log) {
        this.function = function;
        this.data = data;
        this.raw = raw;
        this.type = type;
        this.save = save;
        this.log = log;
    }

    String function() {
        return function;
    }

    String key() {
        return save.key().toString();
    }

    String data() {
        return values.toScript(data, type);
    }

    JsonObject result(Json node) {
        return (JsonObject) values.fromScript(node, data, JsonPath.ROOT);
    }

    /** Why the script must count as failed, whatever it went on to do; null if nothing stopped it. */
    @Nullable
    String stopped() {
        return stopped;
    }

    synchronized void stop(String reason) {
        if (stopped == null) {
            stopped = reason;
        }
    }

    /** Answers the function {@code host} of bridge.js. */
    @Nullable
    String answer(Value... request) {
        switch (request[0].asString()) {
            case "default" -> {
                return values.defaultOf(request[1].asInt(), request[2].asString());
            }
            case "raw" -> {
                return values.toScript(raw, Scalar.ANY);
            }
            case "fields" -> {
                return values.toScript(save.otherFields(), Scalar.ANY);
            }
            case "log" -> print(request[1].asString());
            default -> stop(request[1].asString());
        }
        return null;
    }

    private void print(String line) {
        if (log.size() < MOST_LINES) {
            log.add(line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line);
        } else if (log.size() == MOST_LINES) {
            log.add("Only the first " + MOST_LINES + " lines are shown.");
        }
    }
}
