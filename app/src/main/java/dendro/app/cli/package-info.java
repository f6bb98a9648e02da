/** The command line: a class for each command, thin over {@code Workspace}. See docs/command-line.md. */
@NullMarked
package dendro.app.cli;

import org.jspecify.annotations.NullMarked;
