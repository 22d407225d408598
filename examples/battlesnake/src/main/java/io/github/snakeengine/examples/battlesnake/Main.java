package io.github.snakeengine.examples.battlesnake;

import io.github.snakeengine.examples.battlesnake.protocol.Limit;
import io.github.snakeengine.examples.battlesnake.referee.PlayCommand;
import io.github.snakeengine.examples.battlesnake.server.Host;
import io.github.snakeengine.examples.battlesnake.server.SnakeServer;
import io.github.snakeengine.examples.battlesnake.server.Timing;
import io.github.snakeengine.examples.battlesnake.server.WarmUp;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Serves {@link MySnake} until the process is ended, or referees games. */
@Command(name = "battlesnake", description = "Serves a bot that speaks Battlesnake's HTTP API.", sortOptions = false)
public final class Main implements Callable<Integer> {
    private static final Duration WARM_UP = Duration.ofSeconds(3);

    @Option(names = "--port", paramLabel = "N", description = "8000 by default; 0 takes any free port.")
    private int port = 8000;

    @Option(names = "--host", paramLabel = "H", description = "Where to listen; loopback by default.")
    private InetAddress host = InetAddress.getLoopbackAddress();

    @Option(
            names = "--margin",
            paramLabel = "MS",
            description = "The part of each timeout that is left for the network; 100 by default.")
    private int margin = Timing.DEFAULT_MARGIN;

    @Option(names = "--think", paramLabel = "MS", description = "Think no longer than this, though the timeout allows.")
    private int think = Timing.MAX_MILLIS;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        int status = commandLine().execute(args);
        if (status != ExitCode.OK) {
            System.exit(status);
        }
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .addSubcommand(new PlayCommand(MySnake::new))
                .setParameterExceptionHandler(
                        (bad, given) -> fail(bad.getCommandLine(), ExitCode.USAGE, bad.getMessage() + " (see --help)"))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof IllegalArgumentException) {
                        return fail(command, ExitCode.USAGE, failure.getMessage() + " (see --help)");
                    }
                    if (failure instanceof IOException) {
                        return fail(command, ExitCode.SOFTWARE, String.valueOf(failure.getMessage()));
                    }
                    throw failure;
                });
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Limit.check("--port", port, 0, 65_535);
        Timing timing = new Timing(margin, think);
        SnakeServer server =
                new SnakeServer(new InetSocketAddress(host, port), MySnake.LOOKS, new Host(MySnake::new, timing));
        System.out.println("Warming up...");
        WarmUp.run(MySnake::new, WARM_UP);
        server.start();
        System.out.println("The snake is at " + server.address());
        System.out.println("Try it: examples/run battlesnake play bot " + server.address());
        return ExitCode.OK;
    }

    private static int fail(CommandLine command, int status, String message) {
        command.getErr().println("battlesnake: " + message);
        return status;
    }
}
