package dendro.model.infer;

import dendro.model.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One of Redwood's components on an actor, with its properties as the actor ends up having them.
 *
 * @param type the component's class, which may be a subclass of the game's
 */
record RedwoodComponent(
        GameClasses.Lineage actor,
        GameClasses.Lineage type,
        Set<String> names,
        Place place,
        Map<String, GameClass.Setting> settings) {
    /** In the order that they are added. */
    static List<RedwoodComponent> on(GameClasses.Lineage actor, GameClasses classes) {
        List<RedwoodComponent> components = new ArrayList<>();
        for (GameClass each : actor.classes()) {
            for (GameClass.Part part : each.components()) {
                RedwoodComponent known = components.stream()
                        .filter(other -> part.names().stream().anyMatch(other.names::contains))
                        .findFirst()
                        .orElse(null);
                String type = part.type();
                if (known == null && type != null) {
                    known = add(components, actor, classes.lineage(type), part);
                } else if (known == null) {
                    known = onlyFitting(components, part);
                } else if (type != null) {
                    known = retype(components, known, classes.lineage(type));
                }
                if (known != null) {
                    known.settings.putAll(part.settings());
                }
            }
        }
        return components;
    }

    boolean isForCharacters() {
        return type.root().equals("RedwoodCharacterComponent");
    }

    /** Null if Dendro can't evaluate what it is set to. */
    @Nullable
    Json value(String property, Json usual) {
        GameClass.Setting setting = setting(property);
        return setting == null ? usual : setting.value();
    }

    Place placeOf(String property) {
        GameClass.Setting setting = setting(property);
        return setting == null ? place : setting.place();
    }

    private GameClass.@Nullable Setting setting(String property) {
        return settings.getOrDefault(property, type.defaults().get(property));
    }

    private static @Nullable RedwoodComponent add(
            List<RedwoodComponent> components,
            GameClasses.Lineage actor,
            GameClasses.Lineage type,
            GameClass.Part part) {
        if (!type.root().matches("Redwood(Character|Sync)Component")) {
            return null;
        }
        RedwoodComponent added = new RedwoodComponent(actor, type, part.names(), part.place(), new HashMap<>());
        components.add(added);
        return added;
    }

    /** A Blueprint may give an inherited component a subclass. */
    private static RedwoodComponent retype(
            List<RedwoodComponent> components, RedwoodComponent old, GameClasses.Lineage type) {
        RedwoodComponent changed = type.root().equals(old.type.root())
                ? new RedwoodComponent(old.actor, type, old.names, old.place, old.settings)
                : old;
        components.set(components.indexOf(old), changed);
        return changed;
    }

    /** For a property that is set through a getter or a local variable. */
    private static @Nullable RedwoodComponent onlyFitting(List<RedwoodComponent> components, GameClass.Part part) {
        boolean eitherHasIt = part.settings().keySet().stream()
                .allMatch(
                        name -> name.matches(
                                "bUseData|DataVariableName|LatestDataSchemaVersion|bStoreDataInActor|bPersistChanges|RedwoodId"));
        List<RedwoodComponent> fitting = components.stream()
                .filter(component -> eitherHasIt || component.isForCharacters())
                .toList();
        return fitting.size() == 1 ? fitting.get(0) : null;
    }
}
