package dendro.model.store.realm;

import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Write;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Stands in where the connection has no route to a save.
 *
 * @param advice what to add to the connection
 */
record MissingRoute(String advice) implements WriteRoute {
    @Override
    public String readOnly(Save save, @Nullable String member) {
        return advice;
    }

    @Override
    public String objection(Write write) {
        return advice;
    }

    @Override
    public Map<Key, Write.Result> write(List<Write> writes) {
        return writes.stream().collect(Collectors.toMap(Write::key, write -> Write.Result.failed(advice)));
    }
}
