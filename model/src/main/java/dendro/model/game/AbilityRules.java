package dendro.model.game;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How Redwood loads the Gameplay Ability System's data. */
public final class AbilityRules {
    public static final String CRASH =
            "If the build can't load an effect's class, the server will probably crash each time this player joins";

    private static final List<String> MEMBERS = List.of("timestampMs", "effects", "abilities", "attributeSets");
    private static final JsonPath FIELD = JsonPath.of("abilitySystem");

    private AbilityRules() {}

    /** Whether a text is the whole path of a C++ class or of a Blueprint's class. */
    public static boolean isClassPath(String text) {
        return text.matches("/Script/\\w+\\.\\w+|/(?!Script/)[^\\s.]+/([^\\s./]+)\\.\\1_C");
    }

    /** The effects whose class is sure not to load. */
    public static List<Problem> problems(JsonObject character) {
        if (!(character.loaded("abilitySystem") instanceof JsonObject field)
                || !(field.loaded("effects") instanceof JsonArray effects)
                || lacking(field) != null) {
            return List.of();
        }
        List<Problem> problems = new ArrayList<>();
        for (int i = 0; i < effects.size(); i++) {
            String name = effects.get(i) instanceof JsonObject effect ? Values.text(effect.loaded("class")) : null;
            if (name != null && !name.startsWith("/Script/") && !name.endsWith("_C") && !name.endsWith("_C'")) {
                problems.add(
                        new Problem(
                                ProblemKind.INVALID_VALUE,
                                FIELD.key("effects").index(i).key("class"),
                                new JsonString(name).brief() + " is not a class path",
                                CRASH
                                        + ". Write the whole path, such as /Game/Effects/GE_Rested.GE_Rested_C, or remove the effect."));
            }
        }
        return problems;
    }

    /** What the game would skip of an edit, or what can't be known to load; null if nothing. */
    public static @Nullable String doubt(@Nullable Save before, Save after, Instant now) {
        if (!AbilityTable.hasData(after) || !(FIELD.get(after.root()) instanceof JsonObject field)) {
            return null;
        }
        String lacking = lacking(field);
        if (lacking != null) {
            return "abilitySystem has no " + lacking + ", so the game loads none of it";
        }
        for (AbilityTable.Row row : news(AbilityTable.ATTRIBUTES, before, after)) {
            if (!isClassPath(row.detail())) {
                return "The game skips the attribute set " + new JsonString(row.detail()).brief()
                        + ". Use the set's class path, as in /Script/MyGame.MySet";
            }
        }
        Set<String> known = before == null
                ? Set.of()
                : AbilityTable.EFFECTS.rows(before).stream()
                        .map(AbilityTable.Row::detail)
                        .collect(Collectors.toSet());
        for (AbilityTable.Row row : news(AbilityTable.EFFECTS, before, after)) {
            double left = Values.number(JsonPath.of("timeLeft").get(row.json()));
            long passed = AbilityTable.secondsSinceSave(after, now);
            if (left >= 0 && left <= passed) {
                return row.name()
                        + " has already expired, unless its class keeps its remaining time: timeLeft counts down from the last save, "
                        + passed + " s ago, even while the player is offline";
            }
            if (!known.contains(row.detail())) {
                return "Dendro can't tell whether the build has " + row.detail() + ". " + CRASH;
            }
        }
        return null;
    }

    private static List<AbilityTable.Row> news(AbilityTable table, @Nullable Save before, Save after) {
        Set<List<Object>> old = before == null
                ? Set.of()
                : table.rows(before).stream()
                        .map(row -> List.<Object>of(row.detail(), row.json()))
                        .collect(Collectors.toSet());
        return table.rows(after).stream()
                .filter(row -> !old.contains(List.<Object>of(row.detail(), row.json())))
                .toList();
    }

    private static @Nullable String lacking(JsonObject field) {
        for (String member : MEMBERS) {
            Json value = field.loaded(member);
            if (value == null) {
                return member;
            }
        }
        return null;
    }
}
