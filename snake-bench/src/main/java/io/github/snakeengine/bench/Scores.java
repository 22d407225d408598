package io.github.snakeengine.bench;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** The results of one {@link Harness#run}, looked up by benchmark and parameters. */
public final class Scores {
    private final List<RunResult> results;
    private final Predicate<String> wasIncluded;

    Scores(List<RunResult> results, Predicate<String> wasIncluded) {
        this.results = List.copyOf(results);
        this.wasIncluded = wasIncluded;
    }

    /** {@return the score of a benchmark that has no parameter} */
    public Score of(Class<?> type, String method) {
        return of(type, method, Map.of());
    }

    /** {@return the score of a benchmark at one value of its parameter} */
    public Score of(Class<?> type, String method, String parameter, Object value) {
        return of(type, method, Map.of(parameter, value));
    }

    /**
     * {@return the score of a benchmark at these values of its parameters, or {@link Score#NOT_RUN}}
     *
     * @throws IllegalArgumentException unless exactly one result fits, or {@code --only} left the benchmark out
     */
    public Score of(Class<?> type, String method, Map<String, ?> parameters) {
        String name = type.getSimpleName() + "." + method;
        if (!wasIncluded.test(name)) {
            return Score.NOT_RUN;
        }
        List<RunResult> found = results.stream()
                .filter(result -> fits(result.getParams(), type.getCanonicalName() + "." + method, parameters))
                .toList();
        if (found.size() != 1) {
            throw new IllegalArgumentException(found.size() + " results for " + name + " with " + parameters);
        }
        return scoreOf(found.get(0));
    }

    static Score scoreOf(RunResult result) {
        Result<?> time = result.getPrimaryResult();
        Result<?> allocation =
                Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"));
        return new Score(time.getScore(), time.getScoreError(), allocation.getScore());
    }

    private static boolean fits(BenchmarkParams run, String benchmark, Map<String, ?> parameters) {
        return run.getBenchmark().equals(benchmark)
                && parameters.entrySet().stream()
                        .allMatch(entry -> String.valueOf(entry.getValue()).equals(run.getParam(entry.getKey())));
    }
}
