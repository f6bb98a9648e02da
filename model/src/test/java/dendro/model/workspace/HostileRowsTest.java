package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Hostile;
import dendro.model.fixtures.Rows;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.push.PushOptions;
import dendro.model.query.Filter;
import dendro.model.query.Query;
import dendro.model.realm.Connection;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HostileRowsTest extends RealmBench {
    @ParameterizedTest
    @EnumSource
    void aNameAnIdAKeyAndAValueStayTextInEveryStatement(Rows.Engine engine) {
        Rows rows = rows(engine);
        for (String name : Hostile.NAMES) {
            JsonString text = new JsonString(name);
            String row = "{\"id\":" + text + ",\"name\":" + text + ",\"playerId\":" + text
                    + ",\"metadata\":{\"schemaVersion\":0," + text + ":" + text + "}}";
            // The fixture reads apostrophes as quotes.
            rows.insert("PlayerCharacter", row.replace("'", "\\u0027"));
        }
        List<String> before = rows.dump("PlayerCharacter");
        open(Connection.Part.DATABASE, rows.address());

        for (String name : Hostile.NAMES) {
            Key key = Key.character("", name);
            JsonString text = new JsonString(name);
            JsonPath member = JsonPath.of("metadata").key(name);
            for (String filter : List.of("name = " + text, "name ~ " + text, member + " = " + text)) {
                List<Key> found = new ArrayList<>();
                workspace
                        .search()
                        .run(
                                new Query(Filter.parse(filter), List.of()),
                                match -> found.add(match.report().key()),
                                Progress.NONE);
                assertThat(found).as(filter).containsExactly(key);
            }
            assertThat(workspace.realm().search(name))
                    .extracting(found -> found.key())
                    .containsExactly(key);

            Change change = Edit.set(JsonPath.of("name"), new JsonString(name + name))
                    .applyTo(Change.of(workspace.read(key)), workspace.checker())
                    .change();
            assertThat(Bench.outcomes(workspace.pushing().push(List.of(change), PushOptions.APPLY, Progress.NONE)))
                    .containsExactly(Outcome.WRITTEN);
            assertThat(rows.select("SELECT id FROM `PlayerCharacter` WHERE name = id || id"))
                    .containsExactly(name);
            assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        }
        assertThat(rows.dump("PlayerCharacter")).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource
    void aTableAndAColumnMayBeCalledAnything(Rows.Engine engine) {
        Rows rows = rows(engine)
                .run("ALTER TABLE `PlayerCharacter` ADD COLUMN `a``); --?` TEXT DEFAULT 'kept'")
                .run("ALTER TABLE `PlayerCharacter` RENAME TO `x``; DROP TABLE y; --?'`");
        open(Connection.Part.DATABASE, rows.address());

        assertThat(push("character/000", Bench.add("metadata.gold", 1)).outcome())
                .isEqualTo(Outcome.WRITTEN);
        assertThat(value("character/000", "metadata.gold")).isEqualTo("101");
        assertThat(value("character/000", JsonPath.of("a\"); --?").toString())).isEqualTo("'kept'");
    }
}
