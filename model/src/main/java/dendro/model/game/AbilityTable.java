package dendro.model.game;

import dendro.model.DendroException;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import dendro.model.schema.Texts;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of the three tables in the Gameplay Ability System's data. */
public enum AbilityTable {
    ATTRIBUTES("Attributes", "attribute", "attributeSets[*].attributes[*]", "{\"name\":\"\",\"base\":0,\"current\":0}"),
    ABILITIES("Abilities", "ability", "abilities[*]", "{\"class\":\"\",\"level\":1,\"inputId\":-1}"),
    EFFECTS("Effects", "effect", "effects[*]", "{\"class\":\"\",\"level\":1,\"timeLeft\":60,\"stackCount\":1}");

    private static final String FIELD = "abilitySystem";

    private final String title;
    private final String noun;
    private final String rows;
    private final String blank;

    /** What a column holds. */
    public enum Column {
        BASE("base", "Base"),
        CURRENT("current", "Current"),
        LEVEL("level", "Level"),
        INPUT("inputId", "Input"),
        TIME_LEFT("timeLeft", "Time left"),
        STACKS("stackCount", "Stacks");

        private final String key;
        private final String title;

        Column(String key, String title) {
            this.key = key;
            this.title = title;
        }

        /** @throws DendroException unless the number fits the column */
        public JsonNumber require(JsonNumber number) {
            int least = this == STACKS ? 1 : -1;
            if ((this == INPUT || this == STACKS)
                    && !(number.isWhole() && number.doubleValue() >= least && Scalar.INT32.holds(number.decimal()))) {
                throw new DendroException(title + " must be a whole number of at least " + least);
            }
            if (!Scalar.FLOAT.holds(number.decimal())) {
                throw new DendroException(number.brief() + " doesn't fit a float");
            }
            return number;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /**
     * @param name as a person would say it
     * @param detail its class path, or its attribute set
     */
    public record Row(JsonPath path, String name, String detail, Json json) {
        public JsonPath pathOf(Column column) {
            return path.key(column.key);
        }

        /** What an editor starts with: the float that the game means, or nothing. */
        public String editText(Column column) {
            if (!(JsonPath.of(column.key).get(json) instanceof JsonNumber number)) {
                return "";
            }
            float narrow = (float) number.doubleValue();
            return !number.isPlainInteger() && Float.isFinite(narrow) && narrow == number.doubleValue()
                    ? JsonNumber.shortestFloat(narrow).text()
                    : number.text();
        }

        public String display(Column column) {
            double value = Values.number(JsonPath.of(column.key).get(json));
            return editText(column).isEmpty()
                    ? "none"
                    : column == Column.TIME_LEFT
                            ? duration(value)
                            : column == Column.INPUT && value < 0 ? "unbound" : editText(column);
        }
    }

    AbilityTable(String title, String noun, String rows, String blank) {
        this.title = title;
        this.noun = noun;
        this.rows = rows;
        this.blank = blank;
    }

    public static boolean hasData(Save save) {
        return save.key().kind() == Kind.CHARACTER
                && Project.isGameplayAbilityData(JsonPath.of(FIELD).get(save.root()));
    }

    /** When the times left were measured; null if the data doesn't say. */
    public static @Nullable Instant savedAt(Save save) {
        long millis = Values.whole(JsonPath.of(FIELD).key("timestampMs").get(save.root()), 0);
        return millis > 0 ? Instant.ofEpochMilli(millis) : null;
    }

    /** When an effect ends by the clock, as in "ends in 2 h 0 min"; empty if it has no end. */
    public static String ending(Row effect, Save save, Instant now) {
        double left = Values.number(JsonPath.of("timeLeft").get(effect.json()));
        if (left < 0) {
            return "";
        }
        double rest = left - secondsSinceSave(save, now);
        return rest > 0 ? "ends in " + duration(rest) : "has expired";
    }

    /** How much of each effect's time left has passed. The game counts the time that the player is away. */
    static long secondsSinceSave(Save save, Instant now) {
        Instant saved = savedAt(save);
        return saved == null ? 0 : Math.max(0, Duration.between(saved, now).toSeconds());
    }

    /** Where a save names the classes of this table's rows, or the attribute sets. */
    public JsonPath classes() {
        return JsonPath.parse(FIELD + (this == ATTRIBUTES ? ".attributeSets[*].name" : "." + rows + ".class"));
    }

    public String noun() {
        return noun;
    }

    public List<Column> columns() {
        return switch (this) {
            case ATTRIBUTES -> List.of(Column.BASE, Column.CURRENT);
            case ABILITIES -> List.of(Column.LEVEL, Column.INPUT);
            case EFFECTS -> List.of(Column.LEVEL, Column.STACKS, Column.TIME_LEFT);
        };
    }

    public List<Row> rows(Save save) {
        List<Row> found = new ArrayList<>();
        if (hasData(save)) {
            Json root = save.document().requireRoot();
            JsonPath.parse(FIELD + "." + rows).matches(root).forEach((path, json) -> {
                String detail = Values.text(
                        (this == ATTRIBUTES ? path.parent().parent().key("name") : path.key("class")).get(root));
                found.add(new Row(
                        path,
                        readable(
                                this == ATTRIBUTES
                                        ? Values.text(path.key("name").get(root))
                                        : Texts.asset(detail)),
                        detail,
                        json));
            });
        }
        return found;
    }

    /**
     * The path of the array that takes a new row, and that array with the row in it.
     *
     * @param name an attribute's name, or a class path
     * @param set the attribute set, which is made if need be; unused by the other tables
     * @param lasts how long an effect lasts from now; unused by the other tables
     */
    public Map.Entry<JsonPath, Json> adding(Save save, String name, String set, Duration lasts) {
        if (name.isBlank() || !AbilityRules.isClassPath(this == ATTRIBUTES ? set : name)) {
            throw new DendroException(
                    this == ATTRIBUTES
                            ? "Give the attribute's name and the class path of its set, such as /Script/MyGame.MySet. The game skips any other set"
                            : "Write the class's whole path, such as /Game/Abilities/GA_Dash.GA_Dash_C");
        }
        JsonPath path = JsonPath.parse(FIELD + "." + rows).head(2);
        JsonArray array = path.get(save.root()) instanceof JsonArray stored ? stored : JsonArray.EMPTY;
        JsonObject row = ((JsonObject) Json.parse(blank)).with(0, new JsonString(name));
        if (this == EFFECTS) {
            row = row.with("timeLeft", JsonNumber.of(secondsSinceSave(save, Instant.now()) + lasts.toSeconds()));
        }
        if (this != ATTRIBUTES) {
            return Map.entry(path, array.inserting(array.size(), row));
        }
        for (int i = 0; i < array.size(); i++) {
            if (array.get(i) instanceof JsonObject owner && set.equalsIgnoreCase(owner.string("name"))) {
                JsonArray known = owner.loaded("attributes") instanceof JsonArray stored ? stored : JsonArray.EMPTY;
                if (known.elements().stream()
                        .anyMatch(each -> name.equalsIgnoreCase(
                                Values.text(JsonPath.of("name").get(each))))) {
                    throw new DendroException(set + " already has " + name);
                }
                return Map.entry(path, array.with(i, owner.with("attributes", known.inserting(known.size(), row))));
            }
        }
        return Map.entry(
                path,
                array.inserting(
                        array.size(),
                        JsonObject.builder()
                                .add("name", set)
                                .add("attributes", JsonArray.of(List.of(row)))
                                .build()));
    }

    /** "Sea Legs" of {@code GE_SeaLegs}. */
    private static String readable(String name) {
        return name.replaceFirst("^(GA|GE|BP)_", "")
                .replace('_', ' ')
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ");
    }

    /** The engine gives an effect without an end a negative duration. */
    private static String duration(double seconds) {
        long whole = Math.round(seconds);
        return seconds < 0
                ? "no end"
                : seconds < 60
                        ? JsonNumber.shortest(Math.round(seconds * 10) / 10.0) + " s"
                        : whole < 3600
                                ? whole / 60 + " min " + whole % 60 + " s"
                                : whole / 3600 + " h " + whole % 3600 / 60 + " min";
    }

    @Override
    public String toString() {
        return title;
    }
}
