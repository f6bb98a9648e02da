package dendro.model.propose;

import dendro.model.Internal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What helps to fill in the form of one step.
 *
 * @param matches as in "Matches 3 of 5 saves"; empty while the step names nothing to match
 * @param likelyPath what a path that matches nothing probably means, or null
 * @param suggestions values to offer, by the key of the step's input
 * @param storedValues what the saves hold at the step's path
 * @param allowedValues the values of the enum at that path
 * @param inGame whether the game can do the step, as a sentence; empty while the step has errors
 */
@Internal
public record StepHints(
        String matches,
        boolean matchesNothing,
        @Nullable String likelyPath,
        Map<String, List<String>> suggestions,
        List<String> storedValues,
        List<String> allowedValues,
        String inGame) {
    public static final StepHints NONE = new StepHints("", false, null, Map.of(), List.of(), List.of(), "");
}
