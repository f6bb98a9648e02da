package dendro.model.store.sql;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import dendro.model.save.Write;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a table can take, and what it is sure to store unchanged. */
final class RowRules {
    private static final Set<String> JSON_TYPES = Set.of("jsonb", "json", "text");

    private final Table table;
    private final Database database;

    RowRules(Database database, Table table) {
        this.table = table;
        this.database = database;
    }

    /** Why the table can't take a write; null if it can. */
    @Nullable
    String objection(Write write) {
        Document before = write.expected();
        Document after = write.content();
        if (table.kind() == Kind.PLAYER && (after == null || before == null)) {
            return "Only the Director creates and deletes players";
        } else if (before != null && !before.hasText()) {
            return "The row is too large to read, so Dendro doesn't change it";
        } else if (table.kind() == Kind.WORLD && (after == null || before == null)) {
            return "Only the Realm creates and deletes proxies";
        } else if (after == null) {
            return table.isRestorable()
                    ? null
                    : "The row has columns that Dendro doesn't read, so a deletion couldn't be reverted";
        } else if (!(after.root() instanceof JsonObject)) {
            return "The text is not a JSON object, so it can't be split into the row's columns";
        }
        // What an unreadable row had is known only once it is read again.
        boolean whole = before == null || before.root() == null;
        for (String member : RealmShape.dirty(write)) {
            String reason = objection(member, RealmShape.value(RealmShape.root(after), member), whole);
            if (reason != null) {
                return "The database can't store this change: " + reason;
            }
        }
        return null;
    }

    /** Why the login may not make a write; null if it may. */
    @Nullable
    String denial(Write write) {
        if (write.expected() == null) {
            return table.rights().inserts() ? null : database.denial("add rows to", table);
        }
        if (write.content() == null) {
            return table.rights().deletes() ? null : database.denial("delete rows of", table);
        }
        // Few roles have rights on only some columns, so most writes needn't be looked into.
        if (table.rights().updatable().size() >= table.columns().size()) {
            return null;
        }
        return RealmShape.dirty(write).stream()
                .map(this::denial)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Why the login may not update a member, or with null any member; null if it may. */
    @Nullable
    String denial(@Nullable String member) {
        Set<String> updatable = table.rights().updatable();
        if (updatable.isEmpty()) {
            return database.denial("update", table);
        }
        for (String needed : member == null ? List.<String>of() : List.of(member, "updatedAt")) {
            if (table.column(needed) != null && !updatable.contains(needed)) {
                return database.denial("update " + needed + " in", table);
            }
        }
        return null;
    }

    /** Whether a row holds an update's content once it has taken it, if no trigger or rule steps in. */
    boolean keeps(Write update) {
        JsonObject content = RealmShape.root(update.content());
        for (String member : RealmShape.dirty(update)) {
            Column column = table.column(member);
            if (column == null || !keeps(column, RealmShape.value(content, member))) {
                return false;
            }
        }
        return true;
    }

    private @Nullable String objection(String member, Json value, boolean whole) {
        Column column = table.column(member);
        if (column == null) {
            return "the table " + table.name() + " has no column for " + member;
        } else if (!RealmShape.owned(table.kind()).contains(member)) {
            return whole ? null : member + " belongs to the backend or the studio, so Dendro doesn't change it";
        }
        String reason = column.objection(value);
        if (reason == null && !database.storesNul() && hasPart(value, RowRules::hasNul)) {
            return member + " holds \\u0000, which PostgreSQL can't store";
        }
        return reason;
    }

    /** Other types may pad, cut, round or convert a value. So does jsonb with a duplicate key, which it drops. */
    private static boolean keeps(Column column, Json value) {
        if (value == JsonNull.NULL) {
            return column.nullable();
        }
        return switch (column.cellType()) {
            case FIELD ->
                JSON_TYPES.contains(column.declared())
                        && value.isContainer()
                        && (column.keepsText()
                                || !hasPart(value, part -> part instanceof JsonObject object && object.hasShadowed()));
            case TEXT ->
                column.declared().equals("text")
                        && value instanceof JsonString text
                        && text.value().codePoints().noneMatch(RowRules::isLostInTransit);
            case BOOL -> column.declared().startsWith("bool") && value instanceof JsonBool;
            default -> false;
        };
    }

    private static boolean isLostInTransit(int codePoint) {
        return codePoint == 0 || Character.getType(codePoint) == Character.SURROGATE;
    }

    private static boolean hasNul(Json value) {
        if (value instanceof JsonObject object) {
            for (int i = 0; i < object.size(); i++) {
                if (object.key(i).indexOf(0) >= 0) {
                    return true;
                }
            }
        }
        return value instanceof JsonString text && text.value().indexOf(0) >= 0;
    }

    private static boolean hasPart(Json value, Predicate<Json> wanted) {
        boolean found = wanted.test(value);
        for (int i = JsonPath.childCount(value) - 1; i >= 0 && !found; i--) {
            found = hasPart(JsonPath.child(value, i), wanted);
        }
        return found;
    }
}
