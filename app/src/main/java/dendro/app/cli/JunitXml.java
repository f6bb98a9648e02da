package dendro.app.cli;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.save.Key;
import dendro.model.scan.PassRule;
import dendro.model.schema.ProjectFile;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The result of {@code check} as CI servers read it: a suite for each release, and a test for each save. */
final class JunitXml {
    private final Map<String, List<PassRule.Result>> suites = new LinkedHashMap<>();

    private final Set<Key> skipped = new HashSet<>();
    private List<String> projectFailures = List.of();

    /** @param unchecked whether passing says only that no error was found, which CI then shows as skipped */
    void add(PassRule.Result result, boolean unchecked) {
        if (unchecked && result.passes()) {
            skipped.add(result.key());
        }
        suites.computeIfAbsent(result.key().release(), release -> new ArrayList<>())
                .add(result);
    }

    /** Adds a failing test for the project file, unless the list is empty. */
    void failProject(List<String> warnings) {
        projectFailures = warnings;
    }

    Path write(Path file) {
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            try (Writer out = Files.newBufferedWriter(file)) {
                XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
                xml.writeStartDocument("UTF-8", "1.0");
                start(
                        xml,
                        "testsuites",
                        "dendro",
                        suites.values().stream().flatMap(List::stream).toList(),
                        projectFailures.isEmpty() ? 0 : 1);
                if (!projectFailures.isEmpty()) {
                    writeProjectFailure(xml);
                }
                for (Map.Entry<String, List<PassRule.Result>> suite : suites.entrySet()) {
                    String name = suite.getKey().isEmpty() ? "saves" : suite.getKey();
                    start(xml, "testsuite", name, suite.getValue(), 0);
                    for (PassRule.Result test : suite.getValue()) {
                        write(xml, name, test);
                    }
                    xml.writeEndElement();
                }
                xml.writeEndDocument();
                xml.close();
            }
            return file;
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        } catch (XMLStreamException e) {
            throw new DendroException("Can't write " + file + ": " + e.getMessage(), e);
        }
    }

    private void writeProjectFailure(XMLStreamWriter xml) throws XMLStreamException {
        start(xml, "testsuite", "project", List.of(), 1);
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "project");
        xml.writeAttribute("name", ProjectFile.NAME);
        xml.writeStartElement("failure");
        xml.writeAttribute("message", Terminal.tamed(projectFailures.get(0)));
        xml.writeCharacters(projectFailures.stream().map(Terminal::tamed).collect(Collectors.joining("\n")));
        xml.writeEndElement();
        xml.writeEndElement();
        xml.writeEndElement();
    }

    /** @param otherFailures how many failing tests it has besides those of saves */
    private static void start(
            XMLStreamWriter xml, String element, String name, List<PassRule.Result> cases, int otherFailures)
            throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute("name", Terminal.tamed(name));
        xml.writeAttribute("tests", Integer.toString(cases.size() + otherFailures));
        xml.writeAttribute(
                "failures",
                Long.toString(cases.stream().filter(test -> !test.passes()).count() + otherFailures));
        xml.writeAttribute("errors", "0");
    }

    private void write(XMLStreamWriter xml, String suite, PassRule.Result test) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", Terminal.tamed(suite + "." + test.key().kind()));
        xml.writeAttribute("name", Terminal.tamed(test.key().toString()));
        if (skipped.contains(test.key())) {
            xml.writeEmptyElement("skipped");
        }
        if (!test.open().isEmpty()) {
            xml.writeStartElement(test.passes() ? "system-out" : "failure");
            if (!test.passes()) {
                xml.writeAttribute("type", test.open().get(0).kind().toString());
                xml.writeAttribute("message", Terminal.tamed(test.open().get(0).toString()));
            }
            xml.writeCharacters(test.open().stream()
                    .map(problem -> Terminal.tamed(problem.toString()))
                    .collect(Collectors.joining("\n")));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
}
