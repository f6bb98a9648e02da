package dendro.model.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.check.Report;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The forms in which matches are written out. Each has the key, the name, the verdict and then the columns. */
public enum Export {
    /** RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
    CSV,
    JSON_LINES,
    /** As {@link #CSV}, with the semicolons and decimal commas that Excel expects in much of Europe. */
    CSV_SEMICOLONS;

    private static final Pattern FORMULA = Pattern.compile("(?s)[\\s\u00a0]*[-+=@＝＋－＠].*|[\t\r\n].*");
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}&&[^\t\r\n]]");
    private static final Pattern QUOTED = Pattern.compile("[\",;\t\r\n]");

    /** The first line, with its end; empty if there is none. */
    public String header(Query query) {
        return header(Stream.concat(Stream.of("key", "name", "verdict"), query.columns().stream())
                .toList());
    }

    @Internal
    public String header(List<String> columns) {
        return this == JSON_LINES ? "" : csvLine(columns.stream().map(JsonString::new));
    }

    /** With its end. */
    public String line(Query query, Match match) {
        Report report = match.report();
        if (this == JSON_LINES) {
            return JsonObject.builder()
                            .add("key", report.key().toString())
                            .add("name", report.name())
                            .add("verdict", report.status().toString())
                            .add("columns", columns(query, match))
                            .build()
                    + "\n";
        }
        StringJoiner line = new StringJoiner(separator(), "", "\n")
                .add(cell(report.key().toString()))
                .add(cell(report.name()))
                .add(report.status().toString());
        for (int i = 0; i < match.cells().size(); i++) {
            line.add(match.cells().get(i) instanceof JsonNumber number ? cell(number) : cell(match.text(i)));
        }
        return line.toString();
    }

    /** The cells by their columns. Null stands for no value. */
    public static JsonObject columns(Query query, Match match) {
        JsonObject.Builder columns = JsonObject.builder();
        for (int i = 0; i < match.cells().size(); i++) {
            columns.add(query.columns().get(i), requireNonNullElse(match.cells().get(i), JsonNull.NULL));
        }
        return columns.build();
    }

    /** A CSV file starts with a byte order mark, without which Excel misreads it. */
    public void write(Path file, Query query, List<Match> matches) {
        write(file, header(query), matches.stream().map(match -> line(query, match)));
    }

    /** As {@link #write(Path, Query, List)}, for objects that all have the same members. */
    @Internal
    public void write(Path file, List<JsonObject> lines) {
        write(
                file,
                lines.isEmpty() ? "" : header(List.copyOf(lines.get(0).toMap().keySet())),
                lines.stream().map(line -> this == JSON_LINES ? line + "\n" : csvLine(line.toMap().values().stream())));
    }

    /** With its end. */
    @Internal
    public String csvLine(Stream<? extends Json> values) {
        return values.map(value -> {
                    if (value instanceof JsonNumber number) {
                        return cell(number);
                    }
                    return value == JsonNull.NULL
                            ? ""
                            : cell(value instanceof JsonString text ? text.value() : value.toString());
                })
                .collect(Collectors.joining(separator(), "", "\n"));
    }

    private String separator() {
        return this == CSV_SEMICOLONS ? ";" : ",";
    }

    private String cell(JsonNumber number) {
        return this == CSV_SEMICOLONS ? number.text().replace('.', ',') : number.text();
    }

    /** As {@link #write(Path, Query, List)}, for any lines. Each has its end. */
    @Internal
    public void write(Path file, String header, Stream<String> lines) {
        try (Writer out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8))) {
            out.write((this == JSON_LINES ? "" : "\ufeff") + header);
            for (Iterator<String> line = lines.iterator(); line.hasNext(); ) {
                out.write(line.next());
            }
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
    }

    private static String cell(String text) {
        String tame = CONTROL.matcher(text)
                .replaceAll(control ->
                        "\\\\u" + HexFormat.of().toHexDigits(control.group().charAt(0)));
        String inert = FORMULA.matcher(tame).matches() ? "'" + tame : tame;
        return QUOTED.matcher(inert).find() ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
