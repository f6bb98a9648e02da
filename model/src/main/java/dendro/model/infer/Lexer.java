package dendro.model.infer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a header into tokens, without comments and preprocessor lines. Conditions aren't evaluated: of an {@code #if},
 * the first branch that isn't {@code #if 0} is read.
 */
final class Lexer {
    private static final Pattern TOKEN = Pattern.compile(
            "[\\p{L}_][\\p{L}\\p{N}_]*+|\\.?[0-9](?:[eE][-+]|'?[0-9A-Za-z_.]){0,100}|::|<<|.", Pattern.DOTALL);
    private static final Pattern RAW_STRING = Pattern.compile("(?:u8|[uUL])?R\"([^\\s()\\\\]{0,16})\\(");

    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private final BiConsumer<String, Tokens> defines;
    private final Deque<Branch> branches = new ArrayDeque<>();
    private @Nullable List<Token> directive;
    private int at;
    private int line = 1;
    private int commentStart = -1;
    private int commentEnd;
    private int commentLine;

    private enum Branch {
        READING,
        WAITING,
        DONE
    }

    private Lexer(String text, BiConsumer<String, Tokens> defines) {
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
        this.defines = defines;
    }

    /** @param defines is told each {@code #define} */
    static Tokens read(String text, BiConsumer<String, Tokens> defines) {
        return new Lexer(text, defines).read();
    }

    private Tokens read() {
        Matcher token = TOKEN.matcher(text);
        Matcher raw = RAW_STRING.matcher(text);
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == '\n') {
                endDirective();
                skipTo(at + 1);
            } else if (text.startsWith("\\\n", at)) {
                skipTo(at + 2);
            } else if (c <= ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT) {
                at++;
            } else if (text.startsWith("//", at) || text.startsWith("/*", at)) {
                comment();
            } else if (c == '#' && directive == null) {
                directive = new ArrayList<>();
                at++;
            } else if (c == '"' || c == '\'') {
                quoted(c);
            } else if (raw.region(at, text.length()).lookingAt()) {
                String closer = ")" + raw.group(1) + "\"";
                int end = end(closer, raw.end());
                emit("\"" + text.substring(raw.end(), end));
                skipTo(end + closer.length());
            } else if (token.region(at, text.length()).lookingAt()) {
                emit(token.group());
                at = token.end();
            }
        }
        endDirective();
        return new Tokens(tokens);
    }

    /** A comment that follows code on its line is about that code, and a blank line ends a comment. */
    private void comment() {
        int start = at;
        int firstLine = line;
        if (text.startsWith("//", at)) {
            skipLineComment();
        } else {
            skipTo(end("*/", at + 2) + 2);
        }
        boolean ownLine = tokens.isEmpty() || tokens.get(tokens.size() - 1).line() < firstLine;
        commentStart = ownLine && commentStart >= 0 && commentLine == firstLine - 1 && text.startsWith("//", start)
                ? commentStart
                : start;
        commentStart = ownLine ? commentStart : -1;
        commentEnd = at;
        commentLine = line;
    }

    private String doc() {
        return commentStart < 0 || commentLine < line - 1
                ? ""
                : text.substring(commentStart, commentEnd)
                        .lines()
                        .map(each -> each.replaceAll("\\*+/\\s*$", "")
                                .replaceAll("^\\s*[/*]+", "")
                                .strip())
                        .filter(each -> !each.isEmpty())
                        .collect(Collectors.joining(" "));
    }

    private void skipLineComment() {
        int end = end("\n", at);
        while (end < text.length() && text.charAt(end - 1) == '\\') {
            end = end("\n", end + 1);
        }
        skipTo(end);
    }

    /** A literal ends with its line at the latest, so a stray apostrophe in a disabled block does no harm. */
    private void quoted(char quote) {
        StringBuilder value = new StringBuilder().append(quote);
        int i = at + 1;
        while (i < text.length() && text.charAt(i) != quote && text.charAt(i) != '\n') {
            char c = text.charAt(i++);
            if (c == '\\' && i < text.length()) {
                char escaped = text.charAt(i++);
                int known = "ntr".indexOf(escaped);
                if (escaped == 'u'
                        && text.substring(i, Math.min(text.length(), i + 4)).matches("\\p{XDigit}{4}")) {
                    value.append((char) HexFormat.fromHexDigits(text, i, i + 4));
                    i += 4;
                } else if (escaped != '\n') {
                    value.append(known < 0 ? escaped : "\n\t\r".charAt(known));
                }
            } else {
                value.append(c);
            }
        }
        emit(value.toString());
        skipTo(i < text.length() && text.charAt(i) == quote ? i + 1 : i);
    }

    private void endDirective() {
        if (directive == null) {
            return;
        }
        Tokens words = new Tokens(directive);
        directive = null;
        boolean never = Set.of("0", "false", "(0)").contains(words.from(1).toString());
        switch (words.get(0).text()) {
            case "if", "ifdef", "ifndef" -> branches.push(never ? Branch.WAITING : Branch.READING);
            case "elif", "else" -> {
                if (!branches.isEmpty()) {
                    branches.push(
                            branches.pop() != Branch.WAITING ? Branch.DONE : never ? Branch.WAITING : Branch.READING);
                }
            }
            case "endif" -> branches.poll();
            case "define" -> {
                if (reading() && words.size() > 2) {
                    defines.accept(words.get(1).text(), words.from(2));
                }
            }
            default -> {}
        }
    }

    private boolean reading() {
        return !branches.contains(Branch.WAITING) && !branches.contains(Branch.DONE);
    }

    private void emit(String token) {
        if (directive != null) {
            directive.add(new Token(token, line));
        } else if (reading()) {
            tokens.add(new Token(token, line, token.equals("UPROPERTY") ? doc() : ""));
        }
        commentStart = -1;
    }

    private int end(String closer, int from) {
        int found = text.indexOf(closer, from);
        return found < 0 ? text.length() : found;
    }

    private void skipTo(int end) {
        for (; at < Math.min(end, text.length()); at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
    }
}
