package dendro.views.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** The README and the pages that it leads to, which ship in the jar, as web pages that need no network. */
final class Manual {
    private static final URI START = URI.create("README.md");
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());

    private final Set<URI> found = new HashSet<>(Set.of(START));
    private final Deque<URI> waiting = new ArrayDeque<>(List.of(START));

    private Manual() {}

    /** Writes the pages and their images into a folder, and returns the first page. */
    static Path write(Path folder) {
        try {
            new Manual().writeAll(folder);
            return folder.resolve(asHtml(START.getPath()));
        } catch (IOException e) {
            throw DendroException.of("write the manual to", folder, e);
        }
    }

    private void writeAll(Path folder) throws IOException {
        String frame = new String(resource("manual.html"), UTF_8);
        for (URI next = waiting.poll(); next != null; next = waiting.poll()) {
            byte[] content = resource("manual/" + next.getPath());
            if (next.getPath().endsWith(".md")) {
                content = frame.replace(
                                "{start}",
                                "../".repeat(Path.of(next.getPath()).getNameCount() - 1) + asHtml(START.getPath()))
                        .replace("{page}", render(next, new String(content, UTF_8)))
                        .getBytes(UTF_8);
            }
            Path file = folder.resolve(asHtml(next.getPath()));
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.write(file, content);
        }
    }

    private String render(URI page, String markdown) {
        Node document = Parser.builder().extensions(EXTENSIONS).build().parse(markdown);
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                link.setDestination(follow(page, link.getDestination()));
            }

            @Override
            public void visit(Image image) {
                image.setDestination(follow(page, image.getDestination()));
            }
        });
        return HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .escapeHtml(true)
                .build()
                .render(document);
    }

    /** Notes that the link's target must be written too, and returns the link as the web page has it. */
    private String follow(URI page, String link) {
        URI target = URI.create(link.replaceFirst("#.*", ""));
        if (target.isAbsolute() || target.getPath().isEmpty()) {
            return link;
        }
        if (found.add(page.resolve(target))) {
            waiting.add(page.resolve(target));
        }
        return asHtml(link);
    }

    private static String asHtml(String link) {
        return link.replaceFirst("\\.md(?=#|$)", ".html");
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = Manual.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IOException(name + " is missing from this build");
            }
            return in.readAllBytes();
        }
    }
}
