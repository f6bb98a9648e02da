package dendro.model.infer;

import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a source holds, summed up one save at a time. */
final class SourceSummary {
    private final @Nullable Project project;
    private final Map<String, StoredField> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> itemIds = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> untyped = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final SaveCount unreadable = new SaveCount();

    /** @param project what the project file says so far, if there is one */
    SourceSummary(@Nullable Project project) {
        this.project = project;
    }

    void add(Save save) {
        JsonObject root = save.root();
        Key key = save.key();
        if (root == null) {
            unreadable.add(key);
        } else if (key.kind() != Kind.ITEM || describesItsType(save)) {
            for (String field : key.kind().fields()) {
                fields.computeIfAbsent(Project.specName(key.kind(), field, save.typeId()), StoredField::new)
                        .add(root.loaded(field), key);
            }
        }
    }

    /** A field that no save has is empty. */
    StoredField field(String name) {
        return fields.getOrDefault(name, new StoredField(name));
    }

    List<String> fieldNames() {
        return List.copyOf(fields.keySet());
    }

    boolean isItemId(String text) {
        return itemIds.contains(text);
    }

    /** The ids of items with no type, which can load only by standing in a level. */
    List<String> untyped() {
        return List.copyOf(untyped);
    }

    SaveCount unreadable() {
        return unreadable;
    }

    private boolean describesItsType(Save item) {
        String id = item.key().id();
        String type = item.typeId();
        itemIds.add(id);
        if (project != null && project.isPlaced(id) && !project.knowsType(type)) {
            return false;
        }
        if (type == null || type.isEmpty()) {
            if (project == null || !project.isPlaced(id)) {
                untyped.add(id);
            }
            return false;
        }
        // Listing a retired type again would be an error in the file.
        return project == null || type.equals(project.currentType(type));
    }
}
