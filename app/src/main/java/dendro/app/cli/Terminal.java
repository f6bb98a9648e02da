package dendro.app.cli;

import dendro.model.check.FieldReport;
import dendro.model.check.Report;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.push.Receipt;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/** Results go to standard output and messages to standard error. Text from a save never reaches either as a control. */
record Terminal(InputText input, PrintWriter out, PrintWriter err, Progress progress, boolean json) {

    Terminal(Dendro.Streams streams, boolean json) {
        this(new InputText(streams.in()), streams.out(), streams.err(), streams.progress(), json);
    }

    /** One line for people. */
    void line(String text) {
        out.write(tamed(text));
        out.write('\n');
    }

    /** One line for programs. What is tamed can stand only in a string, so it is the same JSON. */
    void line(Json value) {
        out.write(tamed(value.toString()));
        out.write('\n');
    }

    /** A message, which may have several lines. */
    void note(String text) {
        out.flush();
        text.lines().forEach(line -> err.print(tamed(line) + "\n"));
        err.flush();
    }

    /** The last line of a result, which is no JSON and so must not follow any. */
    void summary(String text) {
        if (json) {
            note(text);
        } else {
            line(text);
        }
    }

    void report(Report report) {
        line(json(report));
    }

    static JsonObject json(Report report) {
        JsonObject.Builder fields = JsonObject.builder();
        for (FieldReport field : report.fields()) {
            Integer version = field.version();
            fields.add(
                    field.name(),
                    JsonObject.builder()
                            .add("version", version == null ? JsonNull.NULL : JsonNumber.of(version))
                            .add("latest", field.latest())
                            .add("verdict", field.verdict().toString())
                            .build());
        }
        JsonObject line = JsonObject.builder()
                .add("key", report.key().toString())
                .add("name", report.name())
                .add("loads", report.loads())
                .add("loadsAfterMigration", report.loadsAfterMigration())
                .add("fields", fields.build())
                .add("problems", problems(report.problems()))
                .build();
        return report.key().kind().isBytes()
                ? line.with("content", new JsonString(String.valueOf(report.typeId())))
                        .with("verdict", new JsonString(report.status().toString()))
                : line;
    }

    void receipt(Receipt receipt) {
        if (json) {
            JsonObject.Builder line = JsonObject.builder()
                    .add("key", receipt.key().toString())
                    .add("outcome", receipt.outcome().toString())
                    .add("changes", differences(receipt.changes()))
                    .add("problems", problems(receipt.problems()));
            if (!receipt.message().isEmpty()) {
                line.add("message", receipt.message());
            }
            if (receipt.reason() != Reason.NONE) {
                line.add("reason", receipt.reason().toString());
            }
            line(line.build());
            return;
        }
        StringBuilder lines = new StringBuilder(256).append(column(receipt.outcome(), 9));
        lines.append(tamed(receipt.key() + (receipt.message().isEmpty() ? "" : ": " + receipt.message())));
        if (receipt.outcome() == Outcome.CONFLICT && !receipt.changes().isEmpty()) {
            lines.append("\n    Overwriting the stored values would change:");
        }
        for (Difference difference : receipt.outcome() == Outcome.SKIPPED ? List.<Difference>of() : receipt.changes()) {
            lines.append("\n    ").append(tamed(difference.toString()));
        }
        for (Problem problem : receipt.problems()) {
            lines.append("\n    ").append(tamed(problem.kind().severity() + " " + problem));
        }
        out.write(lines.append('\n').toString());
    }

    static Json differences(List<Difference> differences) {
        return JsonArray.of(differences.stream().map(Terminal::difference).toList());
    }

    /** A text padded to a width, with at least one space after it. */
    static String column(Object text, int width) {
        String shown = text.toString();
        return shown + " ".repeat(Math.max(1, width - shown.length()));
    }

    /** Null stands for a value that isn't there as well, so an addition and a removal also say which they are. */
    private static Json difference(Difference difference) {
        JsonObject.Builder json = JsonObject.builder()
                .add("path", difference.path().toString())
                .add("before", Objects.requireNonNullElse(difference.before(), JsonNull.NULL))
                .add("after", Objects.requireNonNullElse(difference.after(), JsonNull.NULL));
        if (difference.before() == null || difference.after() == null) {
            json.add(difference.before() == null ? "added" : "removed", true);
        }
        return json.build();
    }

    private static Json problems(List<Problem> problems) {
        return JsonArray.of(problems.stream()
                .map(problem -> JsonObject.builder()
                        .add("severity", problem.kind().severity())
                        .add("kind", problem.kind().toString())
                        .add("path", problem.path().toString())
                        .add("message", problem.message())
                        .build())
                .toList());
    }

    /** Shows control characters, and those that turn the direction of text, as escapes. */
    static String tamed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return escaped(text);
            }
        }
        return text;
    }

    private static String escaped(String text) {
        StringBuilder tamed = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            boolean control = Character.isISOControl(c)
                    || (c >= 0x2028 && c <= 0x202e)
                    || (c >= 0x2066 && c <= 0x2069)
                    || c == 0xfffe
                    || c == 0xffff
                    || Character.getType(c) == Character.SURROGATE;
            if (control) {
                tamed.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                tamed.appendCodePoint(c);
            }
        });
        return tamed.toString();
    }
}
