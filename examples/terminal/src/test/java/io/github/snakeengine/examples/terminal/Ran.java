package io.github.snakeengine.examples.terminal;

import io.github.snakeengine.examples.terminal.host.Interrupts;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What the command did, run in this JVM. */
public record Ran(int status, String out, String err) {
    public static Ran command(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine(new Interrupts())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Ran(status, out.toString().strip(), err.toString().strip());
    }

    public static Ran words(String args) {
        return command((Object[]) args.split(" ", -1));
    }
}
