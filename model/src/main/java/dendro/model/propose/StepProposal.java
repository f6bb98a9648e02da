package dendro.model.propose;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One change to a struct, with the ways to migrate it.
 *
 * @param subject the value that changed, as in {@code metadata.purse}
 * @param reason why the first option is proposed, as a sentence
 * @param options the proposed one first. Dropping a value is first only where nothing could take it.
 * @param saves how many saves hold such a value
 */
@Internal
public record StepProposal(String subject, Sureness sureness, String reason, List<Option> options, int saves) {
    public enum Sureness {
        CERTAIN,
        LIKELY,
        GUESS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * @param inputs the step's keys, besides {@code to} and {@code step}
     * @param script the source of the new script that the step names, or null
     */
    public record Option(
            String label,
            String kind,
            JsonObject inputs,
            @Nullable String script) {
        static Option of(String label, String kind, JsonPath path, String... keysAndValues) {
            JsonObject.Builder inputs = JsonObject.builder().add("path", path.toString());
            for (int i = 0; i < keysAndValues.length; i += 2) {
                inputs.add(keysAndValues[i], keysAndValues[i + 1]);
            }
            return new Option(label, kind, inputs.build(), null);
        }

        Option with(String key, Json value) {
            return new Option(label, kind, inputs.with(key, value), script);
        }

        @Override
        public String toString() {
            return label;
        }
    }

    StepProposal withSaves(int count) {
        return new StepProposal(subject, sureness, reason, options, count);
    }
}
