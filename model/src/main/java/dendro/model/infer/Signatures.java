package dendro.model.infer;

import dendro.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges creation and migration functions by the way that Redwood calls them. */
final class Signatures {
    static final String NOT_REFLECTED = "it is not a UFUNCTION";

    private static final String RAW_JSON = "SIOJsonObject";

    private Signatures() {}

    /** @param struct null if it isn't known */
    static List<GameField.Hook> of(String variable, @Nullable String struct, List<GameClass.Method> functions) {
        Pattern named = Pattern.compile(
                Pattern.quote(variable) + "_(?:Creation|Migrate_v(0|[1-9]\\d{0,8}))", Pattern.CASE_INSENSITIVE);
        List<GameField.Hook> hooks = new ArrayList<>();
        for (GameClass.Method function : functions) {
            Matcher match = named.matcher(function.name());
            if (match.matches()) {
                Integer from = match.group(1) == null ? null : Integer.valueOf(match.group(1));
                String fault = function.fault();
                if (fault == null) {
                    fault = from == null ? ofCreation(function) : ofMigration(function, struct);
                }
                hooks.add(new GameField.Hook(
                        function.name(), function.place(), from, fault, !NOT_REFLECTED.equals(fault)));
            }
        }
        return hooks;
    }

    private static @Nullable String ofCreation(GameClass.Method function) {
        if (!function.inputs().isEmpty()) {
            return "it has " + Words.count(function.inputs().size(), "parameter");
        }
        return function.returns().isEmpty() ? null : "it returns a value";
    }

    private static @Nullable String ofMigration(GameClass.Method function, @Nullable String struct) {
        List<String> inputs = function.inputs();
        if (inputs.size() != 2) {
            return "it has " + Words.count(inputs.size(), "parameter") + " instead of 2";
        }
        if (function.returns().isEmpty()) {
            return "it returns nothing";
        }
        if (struct != null && !inputs.get(0).equals(struct)) {
            return "its first parameter has the type " + inputs.get(0) + " instead of " + struct;
        }
        if (!inputs.get(1).equals(RAW_JSON)) {
            return "its second parameter is not a USIOJsonObject*";
        }
        return struct != null && !function.returns().equals(struct)
                ? "it returns " + function.returns() + " instead of " + struct
                : null;
    }
}
