package dendro.model.asset;

import dendro.model.binary.AssetProperties;
import dendro.model.json.JsonObject;
import java.util.List;

/** What an asset declares. Values are as {@link AssetProperties} gives them, and other objects are named by their paths. */
public sealed interface Asset {
    String name();

    /**
     * @param defaults by the members' stored names
     * @param savedDefaults the same, as a SaveGame's tree has them
     */
    record Struct(String name, List<Variable> members, JsonObject defaults, JsonObject savedDefaults, String guid)
            implements Asset {}

    record Enumeration(String name, List<Enumerator> values) implements Asset {}

    /** @param name as in {@code NewEnumerator0} */
    record Enumerator(String name, long number, String displayName) {}

    /**
     * @param functions only those that are named as Redwood's creation and migration functions are
     * @param defaults the plain values that differ from the parent's
     * @param savedDefaults all that differ, as a SaveGame's tree has them; empty for an actor
     */
    record Blueprint(
            String name,
            String parent,
            boolean isAbstract,
            List<Variable> variables,
            List<Hook> functions,
            JsonObject defaults,
            JsonObject savedDefaults,
            List<Component> components)
            implements Asset {}

    /** @param overrides the plain values that differ from its class's, or from the parent Blueprint's */
    record Component(String name, String type, JsonObject overrides) {}

    record Hook(String name, List<Parameter> inputs, List<Parameter> outputs) {}

    /** @param type the path of its struct or class, or else its kind of property */
    record Parameter(String name, String type) {}

    /** @param rows by their names */
    record Table(String name, String rowStruct, JsonObject rows) implements Asset {}

    /** A {@code URedwoodSyncItemAsset}. */
    record SyncItem(String name, String typeId, String actorClass) implements Asset {}

    /** What the editor leaves behind when an asset is renamed. */
    record Redirector(String name, String destination) implements Asset {}
}
