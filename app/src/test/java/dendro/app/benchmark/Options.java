package dendro.app.benchmark;

import java.util.Arrays;
import java.util.List;

/**
 * The options of docs/performance.md. Each size is a number of characters.
 *
 * @param cases a regular expression for the names of the cases to run
 */
record Options(List<Integer> sizes, int runs, String cases, int rows, int pushed, List<Integer> previewed, int files) {

    /** @param arguments in the order of the components, as app/pom.xml passes them */
    static Options of(String... arguments) {
        return new Options(
                numbers(arguments[0]),
                Integer.parseInt(arguments[1]),
                arguments[2],
                Integer.parseInt(arguments[3]),
                Integer.parseInt(arguments[4]),
                numbers(arguments[5]),
                Integer.parseInt(arguments[6]));
    }

    List<Case> chosen(List<Case> all, int size) {
        return all.stream()
                .filter(each -> each.name().matches(cases) && size <= each.most())
                .toList();
    }

    private static List<Integer> numbers(String withCommas) {
        return Arrays.stream(withCommas.split(","))
                .map(Integer::valueOf)
                .sorted()
                .toList();
    }
}
