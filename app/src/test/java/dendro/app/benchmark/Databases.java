package dendro.app.benchmark;

import dendro.model.fixtures.Rows;
import dendro.model.json.JsonObject;
import dendro.model.save.Kind;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The {@link Population} in a realm's database. */
final class Databases {
    private static final int DISTINCT = 300;

    private Databases() {}

    /** Each with its fields, or for a very large realm only with the small ones. */
    static Rows fill(Rows.Engine engine, Path folder, int characters, boolean small) {
        Rows rows = new Rows(engine, folder).withTables().run("BEGIN");
        List<String> members = Stream.concat(
                        Stream.of("id", "name", "playerId"),
                        small ? Stream.of("characterCreatorData", "metadata") : Kind.CHARACTER.fields().stream())
                .toList();
        int inserted = small ? Math.min(DISTINCT, characters) : characters;
        for (int number = 0; number < inserted; number++) {
            JsonObject character = Population.character(number);
            JsonObject.Builder row = JsonObject.builder();
            members.forEach(member -> row.add(member, character.get(member)));
            rows.insert("PlayerCharacter", row.build().toString());
        }
        if (inserted < characters) {
            rows.run(
                    "INSERT INTO `PlayerCharacter` (id, `createdAt`, `updatedAt`, `playerId`, name, `characterCreatorData`, metadata)"
                            + " SELECT CAST(n AS text), `createdAt`, `updatedAt`, md5(CAST(n AS text)), name || ' ' || n, `characterCreatorData`, metadata"
                            + " FROM generate_series(" + DISTINCT + ", " + (characters - 1)
                            + ") n JOIN `PlayerCharacter` ON CAST(id AS int) = n % " + DISTINCT);
        }
        return rows.run("COMMIT").run("ANALYZE");
    }
}
