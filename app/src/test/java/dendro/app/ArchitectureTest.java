package dendro.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dendro.model.save.Store;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The layers of docs/architecture.md. */
class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "file",
            "json",
            "binary",
            "save",
            "store.folder",
            "realm",
            "store.blob",
            "store.wire",
            "store.sql",
            "store.realm",
            "asset",
            "schema",
            "infer",
            "generate",
            "lint",
            "migration",
            "game",
            "check",
            "query",
            "compare",
            "change",
            "edit",
            "propose",
            "bulk",
            "stored",
            "journal",
            "scan",
            "push",
            "home",
            "plan",
            "live",
            "transfer",
            "team",
            "workspace");

    /** The others have released types that refer to each other, such as the kinds of JSON value. */
    private static final List<String> WITHOUT_CYCLES = List.of(
            "store.folder",
            "store.blob",
            "store.wire",
            "store.sql",
            "store.realm",
            "binary",
            "asset",
            "generate",
            "lint",
            "stored",
            "journal",
            "scan",
            "push",
            "home",
            "plan",
            "live",
            "transfer",
            "team",
            "workspace");

    private static final JavaClasses SOURCE =
            new ClassFileImporter().importPaths("../model/target/classes", "../views/target/classes", "target/classes");

    private static String[] model(List<String> layers) {
        return layers.stream().map(layer -> "dendro.model." + layer).toArray(String[]::new);
    }

    @Test
    void everyPackageOfTheModelIsALayerAndUsesOnlyThoseBeforeIt() {
        assertThat(SOURCE.stream().map(JavaClass::getPackageName).filter(name -> name.startsWith("dendro.model.")))
                .containsOnly(model(LAYERS));
        noClasses()
                .that()
                .resideInAPackage("dendro.model")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(model(LAYERS))
                .check(SOURCE);
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage("dendro.model." + LAYERS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(model(LAYERS.subList(i + 1, LAYERS.size())))
                    .check(SOURCE);
        }
    }

    @Test
    void noTopLevelClassesOfTheEngineOrTheStoresFormACycle() {
        List<String> packages = List.of(model(WITHOUT_CYCLES));
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        return packages.contains(type.getPackageName())
                                ? SliceIdentifier.of(type.getName().replaceFirst("\\$.*", ""))
                                : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "top-level classes";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(SOURCE);
    }

    @Test
    void nothingAsksForTheClassOfAStoreAndOnlyThePushEngineWritesToOne() {
        assertThat(SOURCE.stream()
                        .flatMap(type -> type.getInstanceofChecks().stream())
                        .filter(check -> check.getRawType().isAssignableTo(Store.class)))
                .isEmpty();
        noClasses()
                .that()
                .resideOutsideOfPackages("dendro.model.store..", "dendro.model.push")
                .should()
                .callMethod(Store.class, "write", List.class)
                .orShould()
                .callMethod(Store.class, "writeTogether", List.class)
                .check(SOURCE);
    }

    @Test
    void onlyTheWorkspaceAndTheTeamUseTheStores() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        model(List.of("store.folder", "store.blob", "store.sql", "store.realm", "team", "workspace")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(model(List.of("store.folder", "store.blob", "store.sql", "store.realm")))
                .check(SOURCE);
    }

    @Test
    void onlyTheViewsUseJavaFxAndOnlyTasksCrossesToItsThread() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dendro.views..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
        noClasses()
                .that()
                .doNotHaveSimpleName("Tasks")
                .and()
                .doNotHaveSimpleName("DendroWindow")
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("javafx.application.Platform")
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAPackage("dendro.app.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dendro.views..")
                .check(SOURCE);
    }

    @Test
    void featuresKnowOnlyWhatIsSharedAndOnlyTheShellKnowsThem() {
        slices().matching("dendro.views.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        JavaClass.Predicates.resideInAPackage("dendro.views.shell"),
                        JavaClass.Predicates.resideInAPackage("dendro.views.."))
                .ignoreDependency(
                        JavaClass.Predicates.resideInAPackage("dendro.views.."),
                        JavaClass.Predicates.resideInAnyPackage(
                                "dendro.views.kit",
                                "dendro.views.task",
                                "dendro.views.session",
                                "dendro.views.feature"))
                .check(SOURCE);
    }

    @Test
    void tasksKnowNoControlsAndControlsKnowNoSession() {
        noClasses()
                .that()
                .resideInAPackage("dendro.views.task")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dendro.views.kit", "dendro.views.session")
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAPackage("dendro.views.kit")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dendro.views.session")
                .check(SOURCE);
    }
}
