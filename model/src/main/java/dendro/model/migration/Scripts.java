package dendro.model.migration;

import dendro.model.json.JsonObject;
import dendro.model.schema.Step;
import dendro.model.schema.Type;

/** Runs script steps. The JavaScript engine starts only when a thread first needs it. Safe for several threads. */
public final class Scripts {
    @SuppressWarnings("ThreadLocalUsage") // An engine keeps one project's compiled scripts, and goes with the project.
    private final ThreadLocal<ScriptEngine> engines = new ThreadLocal<>();

    /** @throws StepFailure if the script throws, calls {@code fail} or passes a limit */
    JsonObject run(Step.Script script, JsonObject data, JsonObject raw, Type type) {
        if (engines.get() == null) {
            engines.set(new ScriptEngine());
        }
        return engines.get().run(script, data, raw, type);
    }
}
