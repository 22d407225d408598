package io.github.snakeengine.examples.terminal;

import io.github.snakeengine.core.SnakeFormatException;
import io.github.snakeengine.examples.terminal.cli.Play;
import io.github.snakeengine.examples.terminal.host.Failure;
import io.github.snakeengine.examples.terminal.host.Interrupts;
import io.github.snakeengine.examples.terminal.host.Text;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParseResult;

/** Starts the game, and turns whatever stops it into one line and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(commandLine(Interrupts.ofProcess()).execute(args));
    }

    static CommandLine commandLine(Interrupts interrupts) {
        return Play.commandLine(interrupts)
                .setParameterExceptionHandler((bad, args) -> {
                    complain(bad.getCommandLine().getErr(), bad.getMessage() + " (see --help)");
                    return ExitCode.USAGE;
                })
                .setExecutionExceptionHandler(Main::explain);
    }

    private static int explain(Exception thrown, CommandLine command, ParseResult flags) throws Exception {
        if (thrown instanceof Failure failure) {
            complain(command.getErr(), failure.reason());
            return failure.exitStatus();
        }
        if (thrown instanceof SnakeFormatException) { // some faults of a replay show only as it plays
            complain(command.getErr(), String.valueOf(thrown.getMessage()));
            return ExitCode.USAGE;
        }
        throw thrown;
    }

    private static void complain(PrintWriter err, String message) {
        err.println("terminal: " + Text.printable(message));
    }
}
