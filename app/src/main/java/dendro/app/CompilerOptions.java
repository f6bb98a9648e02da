package dendro.app;

import java.util.List;

/**
 * Options for Java's compiler. With the default ones, compiling takes as long as a scan or a push itself. The package
 * has them built in, but a jar can't name any.
 */
public final class CompilerOptions {
    /** Smaller, plainer compilations end sooner, and so does the slow, profiled code that they replace. */
    public static final List<String> ALL = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:MaxRecursiveInlineLevel=0",
            "-XX:MaxInlineLevel=8",
            "-XX:FreqInlineSize=50",
            "-XX:InlineSmallCode=500",
            "-XX:LoopOptsCount=5",
            "-XX:LoopUnrollLimit=0",
            "-XX:-UseLoopPredicate",
            "-XX:-DoEscapeAnalysis");

    private CompilerOptions() {}
}
