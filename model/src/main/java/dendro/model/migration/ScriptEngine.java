package dendro.model.migration;

import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import dendro.model.schema.Type;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** One thread's sandbox: Rhino's interpreter with the language's own objects, and no way out to Java. */
final class ScriptEngine extends ContextFactory {
    private static final int STACK_DEPTH = 1_000;
    private static final int INSTRUCTIONS_BETWEEN_CHECKS = 2_000;

    private final ScriptLimits limits = new ScriptLimits();
    private final IdentityHashMap<Step.Script, Script> compiled = new IdentityHashMap<>();
    private @Nullable ScriptableObject standard;

    @Override
    protected Context makeContext() {
        Context context = super.makeContext();
        context.setLanguageVersion(Context.VERSION_ES6);
        context.setInterpretedMode(true);
        context.setMaximumInterpreterStackDepth(STACK_DEPTH);
        context.setInstructionObserverThreshold(INSTRUCTIONS_BETWEEN_CHECKS);
        context.setClassShutter(name -> false);
        return context;
    }

    @Override
    protected boolean hasFeature(Context context, int feature) {
        return feature != Context.FEATURE_E4X && super.hasFeature(context, feature);
    }

    @Override
    protected void observeInstructionCount(Context context, int count) {
        limits.check();
    }

    JsonObject run(Step.Script script, JsonObject data, JsonObject raw, Type type) {
        try (Context context = enterContext()) {
            // A scope for each save, so that a global variable can't carry anything from one save to the next.
            Scriptable scope = new NativeObject();
            scope.setPrototype(standard(context));
            Script code = compiled.computeIfAbsent(
                    script, step -> context.compileString(ScriptSource.mended(step, context), step.file(), 1, null));
            limits.start();
            code.exec(context, scope, scope);
            if (!(ScriptableObject.getProperty(scope, "migrate") instanceof Function migrate)) {
                throw failure(script.file() + " has no function migrate(data, raw)");
            }
            ScriptValues values = new ScriptValues(context, scope);
            Object live = values.toScript(data, type, false);
            Object returned =
                    migrate.call(context, scope, scope, new Object[] {live, values.toScript(raw, Scalar.ANY, true)});
            if (returned instanceof Scriptable later
                    && Set.of("Generator", "Promise").contains(later.getClassName())) {
                throw failure(script.file() + " returned a " + later.getClassName()
                        + "; migrate must make its changes before it returns");
            }
            return (JsonObject) values.toJson(returned instanceof NativeObject ? returned : live, data, JsonPath.ROOT);
        } catch (ScriptLimits.Abort e) {
            throw failure(script.file() + " " + e.getMessage());
        } catch (RhinoException e) {
            throw failure(script.file() + (e.lineNumber() > 0 ? ", line " + e.lineNumber() : "") + ": " + e.details());
        } catch (StackOverflowError e) {
            throw failure(script.file() + " ran out of stack");
        } catch (OutOfMemoryError | NegativeArraySizeException e) {
            throw failure(script.file() + " ran out of memory");
        } catch (StepFailure e) {
            throw e;
        } catch (RuntimeException e) {
            throw failure(script.file() + " crashed the script engine: " + e);
        }
    }

    private ScriptableObject standard(Context context) {
        if (standard == null) {
            ScriptableObject scope = context.initSafeStandardObjects();
            limits.guard(scope);
            scope.put("fail", scope, new LambdaFunction(scope, "fail", 1, (cx, callScope, self, arguments) -> {
                throw new ScriptLimits.Abort(
                        "called fail: " + Context.toString(arguments.length > 0 ? arguments[0] : Undefined.instance));
            }));
            for (String name : List.of("Object", "Array", "String", "Number", "Math", "JSON")) {
                ScriptableObject builtIn = (ScriptableObject) ScriptableObject.getProperty(scope, name);
                if (ScriptableObject.getProperty(builtIn, "prototype") instanceof ScriptableObject prototype) {
                    prototype.sealObject();
                }
                builtIn.sealObject();
            }
            standard = scope;
        }
        return standard;
    }

    private static StepFailure failure(String reason) {
        return new StepFailure(JsonPath.ROOT, reason);
    }
}
