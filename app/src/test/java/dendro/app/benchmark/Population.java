package dendro.app.benchmark;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Made-up characters for the benchmark's {@code dendro.json}. A third is at each version, and all of them load. */
final class Population {
    private static final List<String> NAMES =
            List.of("Odo", "Petra", "Quill", "Rhys", "Søren", "Tam", "Una", "Vik", "Ярина", "Wren", "美咲");
    private static final String CHARACTER = """
            {"id": "%s", "name": "%s", "playerId": "%s", "createdAt": "2025.11.02-08.00.00",
             "updatedAt": "2026-01-15T20:45:00.000Z", "archivedAt": null,
             "lastLocation": {"zoneName": "harbor", "transform": {"location": %s, "rotation": %s, "controlRotation": %s}},
             "characterCreatorData": {"schemaVersion": 0, "build": %s, "face": "weathered"},
             "metadata": %s,
             "equippedInventory": {"schemaVersion": %d, "containers": [%s, %s]},
             "nonequippedInventory": {"schemaVersion": 0, "containers": [%s]},
             "progress": {"schemaVersion": 0, "errands": {%s}},
             "data": {"schemaVersion": 0, "camps": [%s, %s, %s], "lastRest": "2026.01.14-23.10.00"},
             "abilitySystem": {"timestampMs": 1768509900000,
              "effects": [{"class": "/Game/Effects/GE_Rested.GE_Rested_C", "level": 2, "timeLeft": 90.5, "stackCount": 1}],
              "abilities": [{"class": "/Game/Abilities/GA_Row.GA_Row_C", "level": 3, "inputId": -1}],
              "attributeSets": [{"name": "Vitals", "attributes": [{"name": "Breath", "base": 80, "current": 64}]}]}}
            """;

    private final Random random;

    private Population(int number) {
        random = new Random(number);
    }

    static String id(int number) {
        return format("%03d", number);
    }

    /** The same number always gives the same character. */
    static JsonObject character(int number) {
        return (JsonObject) Json.parse(new Population(number).text(number));
    }

    private String text(int number) {
        int version = number % 3;
        String count = version == 0 ? "qty" : "count";
        return format(
                CHARACTER,
                id(number),
                NAMES.get(number % NAMES.size()) + " " + number,
                guid(),
                vector(),
                vector(),
                vector(),
                fraction(2),
                sheet(version),
                Math.min(version, 1),
                bag("Satchel", 10, count),
                bag("Belt", 3, count),
                bag("Vault", 16, "count"),
                IntStream.range(0, 5)
                        .mapToObj(i -> format(
                                "\"errand%d\": {\"step\": %d, \"bFinished\": %b}",
                                i, random.nextInt(9), random.nextBoolean()))
                        .collect(Collectors.joining(",")),
                vector(),
                vector(),
                vector());
    }

    private String sheet(int version) {
        String purse = switch (version) {
            case 0 -> "\"coins\": " + fraction(900) + ", \"tutorialSeen\": true";
            case 1 -> "\"gold\": " + fraction(900);
            default -> "\"gold\": " + random.nextInt(90_000);
        };
        return format(
                """
                {"schemaVersion": %d, "level": %d, "renown": %d, %s, "class": "%s", "stamina": %s,
                 "motto": "Ever \\"onward\\""}""",
                version,
                1 + random.nextInt(80),
                random.nextLong(1L << 34),
                purse,
                List.of("Knight", "Scout", version < 2 ? "Wizard" : "Mage").get(random.nextInt(3)),
                fraction(100));
    }

    private String bag(String kind, int stacks, String count) {
        return format(
                """
                {"kind": {"tagName": "Bag.%s"}, "bagId": "%s", "capacity": 40,
                 "accepts": {"gameplayTags": [{"tagName": "Goods.Any"}]}, "entryArray": [%s]}""",
                kind,
                guid(),
                IntStream.range(0, stacks)
                        .mapToObj(place -> format(
                                "{\"stackId\": \"%s\", \"item\": \"goods-%d\", \"%s\": %d, \"place\": %d, \"wear\": %s}",
                                guid(), random.nextInt(500), count, 1 + random.nextInt(99), place, fraction(1)))
                        .collect(Collectors.joining(",")));
    }

    private String vector() {
        return format("{\"x\": %s, \"y\": %s, \"z\": %s}", fraction(4000), fraction(4000), fraction(4000));
    }

    /** A float widened to a double, as Unreal writes it. */
    private double fraction(int limit) {
        return (0.01f + random.nextFloat()) * limit;
    }

    private String guid() {
        return format("%016X%016X", random.nextLong(), random.nextLong());
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
