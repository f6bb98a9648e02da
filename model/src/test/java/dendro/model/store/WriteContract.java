package dendro.model.store;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.json.Document;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Revision;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What every store promises about writing. What it can't do, it must say beforehand. */
abstract class WriteContract extends ReadContract {
    enum Ability {
        LARGE_INTEGERS,
        CREATE_ITEMS,
        DELETE_ITEMS,
        STAMPS,
        REVISIONS,
        TRANSACTIONS
    }

    /** Two saves that the store can edit, and the path of a number in each. */
    String first = "character/000";

    String second = "character/001";
    String path = "metadata.n";
    Set<Ability> lacks = Set.of();

    /** Changes the first save's number as someone else would, if possible without moving any time. */
    abstract void setBehindItsBack(int number);

    private boolean accepts(Write write, Ability needed) {
        String objection = store.objection(write);
        assertThat(objection != null).as(objection).isEqualTo(lacks.contains(needed));
        return objection == null;
    }

    @Test
    void aWriteChangesItsValueAndNothingElse() {
        Write write = setting(first, path, "5");
        assertThat(store.objection(write)).isNull();
        assertTrueResult(write, results(write).get(0));
        assertThat(List.of(value(first, path), value(second, path))).containsExactly("5", "1");
        assertThat(store.holds(write.key(), one(first).document(), write.content()))
                .isTrue();
        assertThat(store.holds(write.key(), one(first).document(), write.expected()))
                .isFalse();
    }

    @Test
    void aLargeIntegerKeepsEveryDigit() {
        Write write = setting(first, path, "9007199254740995");
        if (accepts(write, Ability.LARGE_INTEGERS)) {
            assertThat(write(write)).containsExactly(Outcome.WRITTEN);
            assertThat(List.of(value(first, path), value(first, "metadata.seed")))
                    .containsExactly("9007199254740995", "9007199254740993");
        }
    }

    @Test
    void aWriteOverSomeoneElsesChangeIsAConflictAndStopsNoOther() {
        Write stale = setting(first, path, "5");
        setBehindItsBack(7);
        assertThat(write(stale, setting(second, path, "6"))).containsExactly(Outcome.CONFLICT, Outcome.WRITTEN);
        assertThat(write(withRevision(stale, null))).containsExactly(Outcome.CONFLICT);
        assertThat(List.of(value(first, path), value(second, path))).containsExactly("7", "6");
    }

    @Test
    void theSameWriteNeverLandsTwice() {
        Write write = setting(first, path, "2");
        assertThat(write(write)).containsExactly(Outcome.WRITTEN);
        assertThat(write(write)).containsExactly(Outcome.CONFLICT);
    }

    @Test
    void hostileTextStaysText() {
        JsonString text = new JsonString("Ёж'); DROP TABLE \"PlayerCharacter\"; -- 名 \\ ? $1 {NULL,}");
        for (String where : first.startsWith("character") ? List.of(path, "name") : List.of(path)) {
            assertThat(write(setting(first, where, text.toString().replace("'", "\\u0027"))))
                    .containsExactly(Outcome.WRITTEN);
            assertThat(one(first).value(JsonPath.parse(where))).isEqualTo(text);
        }
    }

    @Test
    void anItemIsCreatedOnlyWhereThereIsNoneAndDeletedOnlyAsItWasRead() {
        Key key = item("c");
        Document door = Document.of(json("{'id':'c','typeId':'door','data':{'n':3}}"));
        Write creation = new Write(key, null, door, -1, null, null);
        if (!accepts(creation, Ability.CREATE_ITEMS)) {
            return;
        }
        assertThat(write(creation)).containsExactly(Outcome.WRITTEN);
        assertThat(write(creation)).containsExactly(Outcome.CONFLICT);
        Write staleDeletion = deleting(key);
        assertThat(write(setting(key.toString(), "data.n", "4"))).containsExactly(Outcome.WRITTEN);
        if (accepts(staleDeletion, Ability.DELETE_ITEMS)) {
            assertThat(write(staleDeletion)).containsExactly(Outcome.CONFLICT);
            assertThat(write(deleting(key))).containsExactly(Outcome.WRITTEN);
            assertThat(store.find(key.toString())).isEmpty();
        }
    }

    @Test
    void aWriteMovesItsOwnStampAndMarkOnly() {
        Key written = one(first).key();
        Key other = one(second).key();
        Map<Key, Store.Stamp> stamps = store.stamps(List.of(written, other));
        Map<Key, Object> marks = marks();
        write(setting(first, path, "55"));
        assertThat(marks().get(written)).isNotEqualTo(marks.get(written));
        assertThat(marks().get(other)).isEqualTo(marks.get(other));
        Map<Key, Store.Stamp> after = store.stamps(List.of(written, other));
        if (lacks.contains(Ability.STAMPS)) {
            assertThat(after).isEmpty();
        } else {
            assertThat(after.get(written).modified())
                    .isAfter(stamps.get(written).modified());
            assertThat(after.get(other)).isEqualTo(stamps.get(other));
        }
    }

    @Test
    void aRevisionSparesEveryOtherRequest() {
        Revision revision = one(first).origin().revision();
        assertThat(revision == null).isEqualTo(lacks.contains(Ability.REVISIONS));
        if (revision == null) {
            return;
        }
        for (String key : List.of(
                "item/" + place + "/a", "zone/" + place, item("a").world().toString(), first)) {
            Write write = setting(key, key.equals(first) ? path : "data.n", "5");
            assertThat(write.revision().layout()).isNull();
            Write.Result result = results(write).get(0);
            assertThat(result.confirmed()).as(key).isTrue();
            assertThat(result.stamp()).as(key).isNotNull();
            assertTrueResult(write, result);
        }
        assertThat(one(first).origin().revision()).isNotEqualTo(revision);
    }

    @Test
    void writesThatBelongTogetherAreAllMadeOrNone() {
        List<Write> both = List.of(setting(second, path, "2"), setting(first, path, "5"));
        setBehindItsBack(7);
        Map<Key, Write.Result> results = store.writeTogether(both);
        if (lacks.contains(Ability.TRANSACTIONS)) {
            assertThat(results).isNull();
        } else {
            assertThat(results.values()).extracting(Write.Result::outcome).containsOnly(Outcome.CONFLICT);
        }
        assertThat(value(second, path)).isEqualTo("1");
    }

    private Write deleting(Key key) {
        return withRevision(
                new Write(key, one(key.toString()).document(), null, -1, null, null),
                one(key.toString()).origin().revision());
    }

    private Map<Key, Object> marks() {
        return store.list().stream().collect(Collectors.toMap(Store.Bundle::key, Store.Bundle::mark));
    }
}
