package dendro.model.migration;

import static java.util.Objects.requireNonNull;

import dendro.model.file.Resources;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.schema.Step;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** One script in GraalJS, with the language's own objects and no way out to files, the network or Java. It runs one call at a time. */
final class Sandbox {
    private static final Source BRIDGE = Source.newBuilder(
                    "js", Resources.text(Sandbox.class, "bridge.js"), "bridge.js")
            .buildLiteral();

    /** Shared, so that a script is parsed once. It holds no value of any script. */
    private static final Engine ENGINE = Engine.newBuilder("js")
            .option("engine.WarnInterpreterOnly", "false")
            .out(OutputStream.nullOutputStream())
            .err(OutputStream.nullOutputStream())
            .build();

    private static final Map<String, String> OPTIONS = Map.of(
            "js.console", "false",
            "js.print", "false",
            "js.load", "false",
            "js.graal-builtin", "false",
            "js.polyglot-builtin", "false",
            "js.java-package-globals", "false",
            "js.locale", "en-US",
            "js.string-length-limit", Integer.toString(128 << 20),
            "js.max-typed-array-length", Integer.toString(16 << 20),
            "js.max-apply-argument-length", Integer.toString(1 << 20));

    private static final Pattern SYNTAX_ERROR = Pattern.compile("^SyntaxError: .*?:\\d+:\\d+ ");

    private final Step.Script script;
    private final Context context = Context.newBuilder("js")
            .engine(ENGINE)
            .allowHostAccess(HostAccess.NONE)
            .allowExperimentalOptions(true)
            .options(OPTIONS)
            .build();
    private final Value callScript;
    private final Value tidy;
    private @Nullable Value loadScript;
    private @Nullable ScriptCall current;
    private boolean reusable;
    private volatile boolean closed;

    /** @param reverts whether the script has the function that takes its change back */
    record Result(JsonObject value, boolean reverts) {}

    Sandbox(Step.Script script) {
        this.script = script;
        ProxyExecutable host = request -> requireNonNull(current).answer(request);
        Value bridge = context.eval(BRIDGE).execute(host, script.source());
        callScript = bridge.getMember("call");
        tidy = bridge.getMember("tidy");
    }

    /** @throws StepFailure if the script fails */
    Result run(ScriptCall call) {
        current = call;
        reusable = false;
        try {
            String text = callScript
                    .execute(loadScript(), call.function(), call.key(), call.data())
                    .asString();
            reusable = isTidy();
            if (call.stopped() != null) {
                throw failure(" " + call.stopped());
            }
            JsonObject answer = (JsonObject) Json.parse(text);

            return new Result(
                    call.result(requireNonNull(answer.get("result"))), answer.get("reverts") == JsonBool.TRUE);
        } catch (PolyglotException e) {
            String reason = call.stopped() != null ? " " + call.stopped() : describe(e);
            // A script may fail for thousands of saves, and a new sandbox for each would be slow.
            reusable = e.isGuestException()
                    && !e.isCancelled()
                    && !e.isInternalError()
                    && !e.isResourceExhausted()
                    && isTidy();
            throw failure(reason);
        } finally {
            current = null;
        }
    }

    private boolean isTidy() {
        try {
            return tidy.execute().asBoolean();
        } catch (PolyglotException | IllegalStateException brokenOrClosed) {
            return false;
        }
    }

    /** Whether the last call left nothing behind that the next one could see. */
    boolean isReusable() {
        return reusable && !closed;
    }

    /** Keeps the sandbox from being used again. Any thread may call it. */
    void retire() {
        closed = true;
    }

    /** Ends a call that is running too. Any thread may call it. */
    void close() {
        closed = true;
        context.close(true);
    }

    /** The script is the body of a function, so that each save gets variables of its own. Its line numbers stay. */
    private Value loadScript() {
        if (loadScript == null) {
            // Parsed alone first, since inside the function a missing bracket would be blamed on a line that isn't the
            // user's.
            context.parse(source(script.source()));
            loadScript = context.eval(source("(function () {"
                    + ArrayLiterals.withEmptySpreads(script.source().replaceFirst("^#!", "//")) + "\n;return {"
                    + "migrate: typeof migrate === 'function' ? migrate : null,"
                    + "revert: typeof revert === 'function' ? revert : null}})"));
        }
        return loadScript;
    }

    private Source source(String text) {
        return Source.newBuilder("js", text, "script").buildLiteral();
    }

    private static String describe(PolyglotException e) {
        String message = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
        if (e.isResourceExhausted() || message.contains("OutOfMemoryError")) {
            return message.toLowerCase(Locale.ROOT).contains("stack") ? " ran out of stack" : " ran out of memory";
        }
        if (e.isInternalError()) {
            return " crashed the script engine: " + message;
        }
        SourceSection place = e.isSyntaxError() ? e.getSourceLocation() : null;
        for (PolyglotException.StackFrame frame : e.getPolyglotStackTrace()) {
            SourceSection section = frame.isGuestFrame() ? frame.getSourceLocation() : null;
            if (place == null
                    && section != null
                    && section.getSource().getName().equals("script")) {
                place = section;
            }
        }
        return (place == null ? "" : ", line " + place.getStartLine()) + ": "
                + SYNTAX_ERROR.matcher(message).replaceFirst("SyntaxError: ");
    }

    private StepFailure failure(String reason) {
        return new StepFailure(JsonPath.ROOT, script.file() + reason);
    }
}
