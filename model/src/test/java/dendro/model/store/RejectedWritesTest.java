package dendro.model.store;

import static dendro.model.realm.Connection.Part.DATABASE;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Rows;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Write;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A row that a database doesn't take fails alone, and with the true cause. */
class RejectedWritesTest extends StoreBench {
    private static final String ASH = "character/000";
    private static final String BRYN = "character/001";

    private Rows open(Rows.Engine engine, String... changes) {
        Rows rows = rows(engine);
        List.of(changes).forEach(rows::run);
        store = realm(DATABASE, rows.address());
        return rows;
    }

    /** Ash is to be called Bad, between two writes that nothing is wrong with. */
    private void assertOnlyAshFails(String cause) {
        List<Write.Result> results = results(
                setting(BRYN, "name", "'Good'"), setting(ASH, "name", "'Bad'"), setting("world/p1", "data.n", "2"));
        assertThat(results)
                .extracting(Write.Result::reason)
                .containsExactly(Reason.NONE, Reason.WRITE_FAILED, Reason.NONE);
        assertThat(results.get(1).message()).contains(cause);
        assertThat(List.of(one(BRYN).name(), one(ASH).name(), value("world/p1", "data.n")))
                .containsExactly("Good", "Ash", "2");
    }

    private static String beforeUpdate(String body) {
        return "CREATE FUNCTION guard() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN " + body + " END $$;"
                + " CREATE TRIGGER guard BEFORE UPDATE ON `PlayerCharacter` FOR EACH ROW EXECUTE FUNCTION guard()";
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "DEFERRABLE INITIALLY DEFERRED"})
    void aConstraintFailsOneRowEvenIfItIsCheckedAtTheCommit(String when) {
        open(
                Rows.Engine.POSTGRES,
                "CREATE TABLE names (name TEXT PRIMARY KEY); INSERT INTO names VALUES ('Ash'), ('Брин'), ('Good')",
                "ALTER TABLE `PlayerCharacter` ADD CONSTRAINT known_name FOREIGN KEY (name) REFERENCES names " + when);
        assertOnlyAshFails("known_name");
        List<Write> group = List.of(setting(BRYN, "name", "'Ash'"), setting(ASH, "name", "'Bad'"));
        assertThat(store.writeTogether(group).values())
                .extracting(Write.Result::outcome)
                .containsOnly(Outcome.FAILED);
        assertThat(one(BRYN).name()).isEqualTo("Good");
    }

    @Test
    void aRowPolicyIsNamed() {
        Rows rows = rows(Rows.Engine.POSTGRES);
        String role = rows.select("SELECT current_schema()").get(0);
        rows.run("CREATE ROLE " + role + " LOGIN PASSWORD 'p'");
        kept(() -> rows.run("DROP OWNED BY " + role + "; DROP ROLE " + role));
        rows.run("GRANT USAGE ON SCHEMA " + role + " TO " + role)
                .run("GRANT SELECT, UPDATE ON ALL TABLES IN SCHEMA " + role + " TO " + role)
                .run("ALTER TABLE `PlayerCharacter` ENABLE ROW LEVEL SECURITY")
                .run("CREATE POLICY reads ON `PlayerCharacter` FOR SELECT USING (TRUE)")
                .run("CREATE POLICY writes ON `PlayerCharacter` FOR UPDATE USING (id <> '000')");
        store = realm(DATABASE, rows.address().replaceFirst("//[^@]*@", "//" + role + ":p@"));
        assertOnlyAshFails("row-level security policy");
    }

    @ParameterizedTest
    @EnumSource
    void aTriggerThatSkipsTheRowIsNamed(Rows.Engine engine) {
        open(
                engine,
                engine == Rows.Engine.SQLITE
                        ? "CREATE TRIGGER guard BEFORE UPDATE ON `PlayerCharacter` WHEN NEW.name = 'Bad' BEGIN SELECT RAISE(IGNORE); END"
                        : beforeUpdate("IF NEW.name = 'Bad' THEN RETURN NULL; END IF; RETURN NEW;"));
        assertOnlyAshFails("a trigger cancelled the write");
    }

    @Test
    void aRuleThatSkipsTheRowIsNamed() {
        open(
                Rows.Engine.POSTGRES,
                "CREATE RULE guard AS ON UPDATE TO `PlayerCharacter` WHERE NEW.name = 'Bad' DO INSTEAD NOTHING");
        assertOnlyAshFails("a rule replaced the write");
    }

    @Test
    void aTriggerThatMakesTheWriteItselfIsNoConflict() {
        open(
                Rows.Engine.POSTGRES,
                beforeUpdate("IF pg_trigger_depth() > 1 THEN RETURN NEW; END IF;"
                        + " EXECUTE format('UPDATE %s SET name = $1 WHERE id = $2', CAST(TG_RELID AS regclass)) USING NEW.name, NEW.id;"
                        + " RETURN NULL;"));
        assertThat(results(setting(ASH, "name", "'Good'"))).containsExactly(Write.Result.WRITTEN);
        assertThat(one(ASH).name()).isEqualTo("Good");
    }

    /** A full disk ends the transaction in the same way. */
    @Test
    void aFailureAfterWhichSqliteRollsBackByItselfKeepsItsMessage() {
        open(
                Rows.Engine.SQLITE,
                "CREATE TRIGGER guard BEFORE UPDATE ON `PlayerCharacter` WHEN NEW.name = 'Bad' BEGIN SELECT RAISE(ROLLBACK, 'no room'); END");
        assertOnlyAshFails("no room");
    }
}
