package dendro.model.check;

import dendro.model.Internal;
import dendro.model.save.Key;
import dendro.model.schema.Project;
import dendro.model.schema.SaveGameSpecs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How many saves have a field at each version.
 *
 * @param versions the saves at each stored version
 * @param others the saves whose field has no version: new, absent, unversioned or ignored
 */
@Internal
public record VersionCounts(SortedMap<Integer, List<Key>> versions, int others) {

    /** @param specName a {@link FieldSpec#name} */
    public static VersionCounts of(String specName, Project project, Collection<Report> reports) {
        SortedMap<Integer, List<Key>> versions = new TreeMap<>();
        int others = 0;
        for (Report report : reports) {
            for (FieldReport field : report.fields()) {
                boolean isSaveGame = report.key().kind().isBytes();
                if (isSaveGame
                        ? SaveGameSpecs.isAbout(specName, String.valueOf(report.typeId()))
                        : Project.specName(report.key().kind(), field.name(), project.currentType(report.typeId()))
                                .equalsIgnoreCase(specName)) {
                    Integer version = field.version();
                    if (isSaveGame && version == null) {
                        // Its class has no version property, so only its steps tell whether it is behind.
                        version = field.verdict() == Verdict.OUTDATED ? 0 : field.latest();
                    }
                    if (version == null || field.verdict() == Verdict.NEW || field.verdict() == Verdict.IGNORED) {
                        others++;
                    } else {
                        versions.computeIfAbsent(version, unused -> new ArrayList<>())
                                .add(report.key());
                    }
                }
            }
        }
        return new VersionCounts(versions, others);
    }

    public int count(int version) {
        return versions.getOrDefault(version, List.of()).size();
    }
}
