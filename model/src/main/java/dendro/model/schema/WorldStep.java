package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A migration that spans saves.
 *
 * @param index its place in {@code worldMigrations}, from 0
 * @param old the type, id, map, item id or path that is retired
 * @param replacement what takes its place; empty for {@code removeType}
 */
@Internal
public record WorldStep(int index, int to, Action action, String old, String replacement, Step.OnRollback onRollback) {
    private static final Pattern OBJECT_PATH =
            Pattern.compile("((?:[\\w/.]++')?)(/[^.:']++)(?:\\.([^.:']++))?([.:][^']*+'?|'?)");

    /** {@code toString} gives the name in the project file. */
    public enum Action {
        REPLACE_TYPE("replaceType", "type"),
        REMOVE_TYPE("removeType", "type"),
        RENAME_ID("renameId", "id"),
        RENAME_MAP("renameMap", "map"),
        REPLACE_ITEM("replaceItem", "item"),
        REPLACE_CLASS("replaceClass", "class"),
        REPLACE_ASSET("replaceAsset", "asset");

        private final String label;
        private final String subject;

        Action(String label, String subject) {
            this.label = label;
            this.subject = subject;
        }

        /** What kind of name it retires: type, id, map, item, class or asset. */
        public String subject() {
            return subject;
        }

        public boolean replacesPath() {
            return this == REPLACE_CLASS || this == REPLACE_ASSET;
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
            case REPLACE_ITEM, REPLACE_ASSET -> false;
            case REPLACE_CLASS -> key.kind().isBytes() && Texts.asset(old).equalsIgnoreCase(typeId);
            case RENAME_ID -> key.kind() == Kind.ITEM && old.equalsIgnoreCase(key.id());
            case RENAME_MAP ->
                key.kind() == Kind.WORLD && key.place().matches("(?i)(UEDPIE_\\d+_)?" + Pattern.quote(old));
        };
    }

    /**
     * A text after this step replaces a path, if all of the text is a path to the old class or into the old asset. A
     * path may be in quotes after its type, and may go on to an object inside.
     */
    public String replaced(String text) {
        Matcher path = text.indexOf('/') < 0 ? null : OBJECT_PATH.matcher(text);
        if (path == null || !path.matches()) {
            return text;
        }
        String owner = path.group(2);
        String object = path.group(3);
        String now;
        if (action == Action.REPLACE_CLASS) {
            now = old.equalsIgnoreCase(owner + "." + object) ? replacement : null;
        } else {
            String oldOwner = old.replaceFirst("\\..*", "");
            String newOwner = replacement.replaceFirst("\\..*", "");
            String named = object == null
                    ? ""
                    : "."
                            + object.replaceFirst(
                                    "(?i)^(Default__)?" + Pattern.quote(Texts.asset(oldOwner)) + "(_C)?$",
                                    "$1" + Matcher.quoteReplacement(Texts.asset(newOwner)) + "$2");
            now = oldOwner.equalsIgnoreCase(owner) ? newOwner + named : null;
        }
        return now == null ? text : path.group(1) + now + path.group(4);
    }

    /** As in "world step 0 (replaceType, to v1)". */
    public String label() {
        return "world step " + index + " (" + action + ", to v" + to + ")";
    }

    @Override
    public String toString() {
        return switch (action) {
            case REPLACE_TYPE -> "type " + old + " replaced by " + replacement;
            case REPLACE_CLASS, REPLACE_ASSET -> action.subject + " " + old + " replaced by " + replacement;
            case REMOVE_TYPE -> "item of type " + old + " deleted";
            case RENAME_ID, RENAME_MAP, REPLACE_ITEM -> action.subject + " " + old + " renamed to " + replacement;
        };
    }
}
