package dendro.model.realm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A URL as people paste it, where a password may hold characters that a URI can't. It keeps no password. */
@Internal
public record Url(String scheme, String user, String host, int port, String path, Map<String, String> query) {
    private static final Pattern FORM = Pattern.compile(
            "(?<scheme>[A-Za-z]+)://(?:(?<user>[^:/]*?)(?::(?<password>.*))?@)?"
                    + "(?<host>\\[[0-9A-Fa-f:.]+]|[\\w.-]+)(?::(?<port>\\d{1,5}))?(?<path>/[^?@]*)?(?:\\?(?<query>[^@]*))?");
    private static final Pattern IN_QUERY = Pattern.compile("(?i)(?<=[?&])(ssl)?password=([^&]*)");
    private static final Pattern SECRET =
            Pattern.compile("(?i)(\\b(?:ssl)?password ?= ?)[^&\\n]*|(://[^:/\\s]*:)(?:(?!://|password=)[^\\n])*@");
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)(.+\\.)?localhost|127(\\.\\d{1,3}){3}|\\[(::1|0:0:0:0:0:0:0:1)]");
    private static final int LAST_PORT = 65_535;

    /** @param example shown if the text is no such URL */
    static Url parse(String text, Set<String> schemes, String example) {
        Matcher parts = FORM.matcher(IN_QUERY.matcher(text.strip()).replaceAll(""));
        if (!parts.matches()
                || !schemes.contains(parts.group("scheme").toLowerCase(Locale.ROOT))
                || (parts.group("port") != null && Integer.parseInt(parts.group("port")) > LAST_PORT)) {
            throw new DendroException(redacted(text) + " is not an address like " + example);
        }
        Map<String, String> query = new TreeMap<>();
        for (String pair : requireNonNullElse(parts.group("query"), "").split("&", -1)) {
            int sign = pair.indexOf('=');
            if (sign > 0) {
                query.put(pair.substring(0, sign), decoded(pair.substring(sign + 1)));
            }
        }
        return new Url(
                parts.group("scheme").toLowerCase(Locale.ROOT),
                decoded(requireNonNullElse(parts.group("user"), "")),
                parts.group("host"),
                parts.group("port") == null ? -1 : Integer.parseInt(parts.group("port")),
                requireNonNullElse(parts.group("path"), "").replaceAll("^/|/$", ""),
                query);
    }

    /** The password that a URL was typed with, or null. */
    public static @Nullable String passwordIn(String text) {
        Matcher parts = FORM.matcher(IN_QUERY.matcher(text.strip()).replaceAll(""));
        if (parts.matches() && parts.group("password") != null) {
            return decoded(parts.group("password"));
        }
        return IN_QUERY.matcher(text.strip())
                .results()
                .filter(found -> found.group(1) == null)
                .map(found -> decoded(found.group(2)))
                .findFirst()
                .orElse(null);
    }

    /** Any text, with the passwords of the URLs in it starred out. */
    public static String redacted(String text) {
        return SECRET.matcher(text).replaceAll(found -> found.group(1) != null ? "$1***" : "$2***@");
    }

    /** Decided by the name alone. A tunnel looks local, so such a connection must be marked. */
    public boolean isLocal() {
        return LOOPBACK.matcher(host).matches();
    }

    /** The name to look up. Every name under {@code .localhost} stands for this machine. */
    public String reachableHost() {
        return host.toLowerCase(Locale.ROOT).endsWith(".localhost") ? "localhost" : host.replaceAll("[\\[\\]]", "");
    }

    /** The same URL with another value for one parameter. */
    Url with(String parameter, String value) {
        Map<String, String> all = new TreeMap<>(query);
        all.put(parameter, value);
        return new Url(scheme, user, host, port, path, all);
    }

    /** The host and port, the same however they were spelled. */
    public String place() {
        return isLocal() ? "localhost:" + port : hostAndPort().toLowerCase(Locale.ROOT);
    }

    public String hostAndPort() {
        return host + (port < 0 ? "" : ":" + port);
    }

    static String decoded(String text) {
        return text.matches("(?s)(?:[^%]|%\\p{XDigit}{2})*+")
                ? URLDecoder.decode(text.replace("+", "%2B"), UTF_8)
                : text;
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    @Override
    public String toString() {
        return scheme + "://" + (user.isEmpty() ? "" : encoded(user) + "@") + hostAndPort()
                + (path.isEmpty() ? "" : "/" + path)
                + (query.isEmpty()
                        ? ""
                        : query.entrySet().stream()
                                .map(pair -> pair.getKey() + "=" + encoded(pair.getValue()))
                                .collect(Collectors.joining("&", "?", "")));
    }
}
