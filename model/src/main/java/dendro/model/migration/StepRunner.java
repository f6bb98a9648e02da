package dendro.model.migration;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs single steps on one field of one save, forward or backward. */
public final class StepRunner {
    private final JsonObject stored;
    private final Type type;
    private final ScriptedSave save;
    private final Scripts scripts;

    /** @param stored the field before any step, which a script gets as {@code raw} */
    public StepRunner(JsonObject stored, Type type, ScriptedSave save, Scripts scripts) {
        this.stored = stored;
        this.type = type;
        this.save = save;
        this.scripts = scripts;
    }

    /**
     * @param log gets what a script prints, also if it then fails
     * @throws StepFailure if the step can't be carried out
     */
    public FieldMigration.Applied forward(Step step, JsonObject value, List<String> log) {
        Step.Action action = step.action();
        if (action instanceof Step.Script script) {
            Sandbox.Result result = call("migrate", script, value, log);
            return new FieldMigration.Applied(step, result.value(), result.reverts(), List.copyOf(log), null);
        }
        return new FieldMigration.Applied(
                step,
                (JsonObject) new BuiltInSteps(stored).apply(action, value),
                ReverseSteps.isReversible(action),
                List.of(),
                action instanceof Step.MoveToField ? action.path().get(value) : null);
    }

    /**
     * The field in the shape that it had before a step, as far as the step itself tells. What it removed or overwrote
     * isn't brought back, and a script without {@code revert} changes nothing.
     *
     * @param example the field before the step in some save, which shows an old type; empty if there is none
     * @throws StepFailure if the value doesn't fit the old shape
     */
    public JsonObject backward(Step.Action action, JsonObject value, JsonObject example) {
        return action instanceof Step.Script script
                ? call("revert", script, value, new ArrayList<>()).value()
                : (JsonObject) ReverseSteps.apply(action, value, example);
    }

    /** Whether a script has {@code revert}, or has nothing to work on in the value. */
    public boolean canRevert(Step.Script script, JsonObject value) {
        return call("revert", script, value, new ArrayList<>()).reverts();
    }

    private Sandbox.Result call(String function, Step.Script script, JsonObject field, List<String> log) {
        AtomicBoolean reverts = new AtomicBoolean(true);
        Json result = script.path().transform(field, (at, value) -> {
            if (!(value instanceof JsonObject data)) {
                return value;
            }
            Member member = Member.of("", type).at(at);
            JsonObject raw = at.get(stored) instanceof JsonObject object ? object : JsonObject.EMPTY;
            Sandbox.Result one = scripts.run(
                    script,
                    new ScriptCall(function, data, raw, member == null ? Scalar.ANY : member.type(), save, log));
            reverts.set(one.reverts());
            return one.value();
        });
        return new Sandbox.Result((JsonObject) result, reverts.get());
    }
}
