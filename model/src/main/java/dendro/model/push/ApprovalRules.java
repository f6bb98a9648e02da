package dendro.model.push;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which pushes need a second person.
 *
 * @param above the most saves that an admin may push alone; null for any number
 */
@Internal
public record ApprovalRules(
        boolean always, boolean forForce, @Nullable Integer above) {
    public static final ApprovalRules NONE = new ApprovalRules(false, false, null);

    /**
     * Reads {@code none}, {@code all}, or {@code force} and a number of saves, alone or with a comma between them.
     *
     * @throws DendroException if it is none of these
     */
    public static ApprovalRules parse(String text) {
        boolean always = false;
        boolean forForce = false;
        Integer above = null;
        for (String word : text.strip().toLowerCase(Locale.ROOT).split("\\s*,\\s*", -1)) {
            if (word.equals("all")) {
                always = true;
            } else if (word.equals("force")) {
                forForce = true;
            } else if (word.matches("0|[1-9]\\d{0,8}") && above == null) {
                above = Integer.valueOf(word);
            } else if (!text.strip().equalsIgnoreCase("none")) {
                throw new DendroException(
                        text
                                + " is not a rule for approval. Use all, none, force, a number of saves such as 1000, or force,1000");
            }
        }
        return new ApprovalRules(always, forForce, above);
    }

    /** Why a push needs approval; null if it doesn't. */
    public @Nullable String demand(boolean forced, long saves) {
        if (always) {
            return "The team requires approval for every push";
        } else if (forForce && forced) {
            return "The team requires approval for a forced push";
        }
        return above != null && saves > above
                ? "The team requires approval for a push of more than " + Words.count(above, "save")
                : null;
    }

    @Override
    public String toString() {
        List<String> cases = new ArrayList<>();
        if (forForce) {
            cases.add("force");
        }
        if (above != null) {
            cases.add("more than " + Words.count(above, "save"));
        }
        if (always) {
            return "required for every push";
        }
        return cases.isEmpty() ? "not required" : "required for " + String.join(", and for ", cases);
    }
}
