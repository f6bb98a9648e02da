package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A migration that spans saves.
 *
 * @param index its place in {@code worldMigrations}, from 0
 * @param old the type, id, map or item id that is retired
 * @param replacement what takes its place; empty for {@code removeType}
 */
@Internal
public record WorldStep(int index, int to, Action action, String old, String replacement, Step.OnRollback onRollback) {

    /** {@code toString} gives the name in the project file. */
    public enum Action {
        REPLACE_TYPE("replaceType", "type"),
        REMOVE_TYPE("removeType", "type"),
        RENAME_ID("renameId", "id"),
        RENAME_MAP("renameMap", "map"),
        REPLACE_ITEM("replaceItem", "item");

        private final String label;
        private final String subject;

        Action(String label, String subject) {
            this.label = label;
            this.subject = subject;
        }

        /** What kind of name it retires: type, id, map or item. */
        public String subject() {
            return subject;
        }

        /** Whether it renames something that other saves refer to. */
        public boolean renamesSave() {
            return this == RENAME_ID || this == RENAME_MAP;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    /** Whether a save's own type, id or map has the old name. */
    public boolean retires(Key key, @Nullable String typeId) {
        return switch (action) {
            case REPLACE_TYPE, REMOVE_TYPE -> old.equalsIgnoreCase(typeId);
            case REPLACE_ITEM -> false;
            case RENAME_ID -> key.kind() == Kind.ITEM && old.equalsIgnoreCase(key.id());
            case RENAME_MAP ->
                key.kind() == Kind.WORLD && key.place().matches("(?i)(UEDPIE_\\d+_)?" + Pattern.quote(old));
        };
    }

    /** As in "world step 0 (replaceType, to 1)". */
    public String label() {
        return "world step " + index + " (" + action + ", to " + to + ")";
    }

    @Override
    public String toString() {
        return switch (action) {
            case REPLACE_TYPE -> "type " + old + " replaced by " + replacement;
            case REMOVE_TYPE -> "item of type " + old + " deleted";
            case RENAME_ID, RENAME_MAP, REPLACE_ITEM -> action.subject + " " + old + " renamed to " + replacement;
        };
    }
}
