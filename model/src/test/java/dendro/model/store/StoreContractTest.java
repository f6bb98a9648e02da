package dendro.model.store;

import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.realm.Connection.Part.DIRECTOR;
import static dendro.model.realm.Connection.Part.SIDECARS;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import dendro.model.fixtures.Rows;
import dendro.model.fixtures.Standin;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Store;
import dendro.model.save.Write;
import dendro.model.store.folder.FolderStore;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Holds every store to {@link ReadContract} and {@link WriteContract}, and names what each may lack. */
class StoreContractTest {
    abstract static class InADatabase extends WriteContract {
        private Rows rows;

        void open(Rows.Engine engine) {
            rows = rows(engine);
            store = realm(DATABASE, rows.address());
            place = "p1/town";
        }

        @Override
        void setBehindItsBack(int number) {
            rows.run("UPDATE `PlayerCharacter` SET metadata = '{\"n\":" + number + "}' WHERE id = '000'");
        }
    }

    abstract static class OnTheWire extends WriteContract {
        Standin standin;

        abstract Store connect();

        @BeforeEach
        void open() throws Exception {
            standin = standin();
            store = connect();
            place = "proxy1/town";
        }

        @Override
        void setBehindItsBack(int number) {
            Store other = connect();
            Write write = setting(other.find(first).get(0), path, Integer.toString(number));
            assertThat(other.write(List.of(write)).get(write.key()).outcome()).isEqualTo(Outcome.WRITTEN);
        }
    }

    @Nested
    class InAFolder extends WriteContract {
        private Game game;

        @BeforeEach
        void open() {
            game = game();
            store = kept(new FolderStore(game.root()));
            place = "Town";
            lacks = Set.of(Ability.REVISIONS, Ability.TRANSACTIONS);
        }

        @Override
        void setBehindItsBack(int number) {
            game.play(game.characterFile("000"), path, Integer.toString(number));
        }
    }

    @Nested
    class InSqlite extends InADatabase {
        @BeforeEach
        void open() {
            open(Rows.Engine.SQLITE);
        }
    }

    @Nested
    class InPostgres extends InADatabase {
        @BeforeEach
        void open() {
            open(Rows.Engine.POSTGRES);
        }
    }

    @Nested
    class AtTheDirector extends OnTheWire {
        AtTheDirector() {
            served = Set.of(Kind.CHARACTER, Kind.WORLD);
            path = "characterCreatorData.n";
            lacks = EnumSet.complementOf(EnumSet.of(Ability.STAMPS));
        }

        @Override
        Store connect() {
            return realm(DIRECTOR, standin.director());
        }

        @Test
        void itSaysBeforehandThatOnlyTheDatabaseChangesOtherFieldsAndWorldData() {
            assertThat(store.objection(setting(first, "metadata.n", "2"))).contains("Add the realm's database");
            assertThat(store.objection(setting("world/proxy1", "data.n", "2"))).contains("Add the realm's database");
            assertThat(store.walksAll(Kind.CHARACTER)).isFalse();
        }
    }

    @Nested
    class AtASidecar extends OnTheWire {
        AtASidecar() {
            served = Set.of(Kind.WORLD, Kind.ZONE, Kind.ITEM);
            first = "item/proxy1/town/a";
            second = "item/proxy1/town/b";
            path = "data.n";
            lacks = EnumSet.complementOf(EnumSet.of(Ability.CREATE_ITEMS));
        }

        @Override
        Store connect() {
            return realm(SIDECARS, standin.sidecar());
        }

        @Test
        void itSaysBeforehandThatOnlyTheDatabaseChangesAType() {
            assertThat(store.objection(setting(first, "typeId", "'gate'"))).contains("Add the realm's database");
            assertThat(store.walksAll(Kind.ITEM)).isFalse();
        }
    }
}
