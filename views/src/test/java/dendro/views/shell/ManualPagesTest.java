package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualPagesTest {
    @Test
    void everyPageIsWrittenAndEveryLinkLeadsToAFileAndAHeadingOnThisComputer(@TempDir Path folder) {
        Path start = Manual.write(folder);

        List<Path> pages = new ArrayList<>(List.of(start));
        Folders.children(Path.of("../docs")).stream()
                .map(Folders::name)
                .filter(name -> name.endsWith(".md"))
                .forEach(name -> pages.add(folder.resolve("docs/" + name.replace(".md", ".html"))));
        for (Path page : pages) {
            Pattern.compile("(?:href|src)=\"([^\"#:]*)(?:#([^\"]*))?\"")
                    .matcher(Fixtures.text(page))
                    .results()
                    .forEach(link -> {
                        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                        assertThat(target).as("%s in %s", link.group(), page).isRegularFile();
                        if (link.group(2) != null) {
                            assertThat(Fixtures.text(target).contains("id=\"" + link.group(2) + "\""))
                                    .as("%s in %s", link.group(), page)
                                    .isTrue();
                        }
                    });
        }
        assertThat(Fixtures.text(start)).contains("<table>", "<img");
    }
}
