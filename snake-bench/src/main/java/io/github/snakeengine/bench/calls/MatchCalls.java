package io.github.snakeengine.bench.calls;

import io.github.snakeengine.bot.match.MatchBot;
import io.github.snakeengine.bot.match.MatchSearch;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Item;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchEditor;
import io.github.snakeengine.core.match.MatchMod;
import io.github.snakeengine.core.match.MatchModContext;
import io.github.snakeengine.core.match.MatchRecorder;
import io.github.snakeengine.core.match.MatchRules;
import io.github.snakeengine.core.replay.Saves;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The calls of a match of four snakes, its editor, its mods and its bots. */
final class MatchCalls {
    private static final int SNAKES = 4;
    private static final int TICKS = 12;
    private static final Item GEM = Item.named("gem").withLife(3).withDelay(1);

    private final Calls calls;
    private final MatchRules rules;
    private final Match position;
    private final Match match;
    private final Cell empty;

    private record EveryTick(String id, Consumer<MatchModContext> action) implements MatchMod {
        @Override
        public void onTick(MatchModContext context) {
            action.accept(context);
        }
    }

    private MatchCalls(Board board, Calls calls) {
        this.calls = calls;
        rules = MatchRules.arcade().withBoard(board);
        position = played(rules);
        match = position.copy();
        empty = IntStream.range(0, board.cols())
                .mapToObj(x -> new Cell(x, 0))
                .filter(position::isEmpty)
                .findFirst()
                .orElseThrow();
    }

    static void addAll(Board board, Calls calls) {
        MatchCalls match = new MatchCalls(board, calls);
        match.addQueries();
        match.addChanges();
        match.addEdits();
        match.addBots();
    }

    /** Each snake is steered for its next move too. */
    private static Match played(MatchRules rules) {
        Match match = Match.of(rules, SNAKES, "calls");
        while (true) {
            IntStream.range(0, SNAKES).forEach(snake -> match.steer(snake, MatchBot.choose(match, snake)));
            if (match.ticks() == TICKS) {
                return match;
            }
            match.tick();
        }
    }

    private void addQueries() {
        Direction safe = MatchBot.choose(position, 0);
        calls.addQueries(Match.class, position, empty, safe, Set.of("turn", "variables", "reachable"));
        int[] numbers = new int[rules.board().cols() * rules.board().rows()];
        byte[] tiles = new byte[numbers.length];
        calls.addChange("Match.tiles", () -> {}, () -> position.tiles(tiles));
        calls.addChange("Match.copyBody", () -> {}, () -> position.copyBody(0, numbers));
        calls.addChange("Match.territory", () -> {}, () -> position.territory(numbers));
        calls.add("Match.reachable, to 10", () -> position.reachable(0, safe, 10));
        calls.add("Match.reachable", () -> position.reachable(0, safe, Integer.MAX_VALUE));
        MatchRules standard = MatchRules.standard().withBoard(rules.board());
        calls.add("Match.of, standard", () -> Match.of(standard, SNAKES, "calls"));
        calls.add("Match.of, arcade", () -> Match.of(rules, SNAKES, "calls"));
        calls.add("Match.of, arcade with 16", () -> Match.of(rules, Match.MAX_SNAKES, "calls"));
        byte[] save = Saves.save(position);
        calls.add("Saves.save, a match", () -> Saves.save(position));
        calls.add("Saves.restoreMatch", () -> Saves.restoreMatch(save));
        calls.add("Match.copy, MatchRecorder.of", () -> MatchRecorder.of(position.copy()));
    }

    private void addChanges() {
        afterCopy("nothing", () -> {});
        afterCopy("turn", () -> match.turn(0, match.heading(0).clockwise()));
        afterCopy("tick", match::tick);
        afterCopy("reset", match::reset);
        afterCopy("reseed", () -> match.reseed(7));
        tickUnder("items", rules.withItem(GEM));
        tickUnder("royale", rules.withShrinkEvery(5));
        tickUnder(
                "a mod's variables",
                rules.withMod(
                        new EveryTick("calls/1", context -> context.variables().set("a", 1))));
        tickUnder(
                "a mod's randomEmptyCell",
                rules.withMod(new EveryTick("calls/1", context -> context.randomEmptyCell(cell -> cell.x() > 1))));
    }

    private void addEdits() {
        Cell food = position.foods().get(0);
        edit("placeFood", editor -> editor.placeFood(empty));
        edit("removeFood", editor -> editor.removeFood(food));
        edit("addHazard", editor -> editor.addHazard(empty));
        edit("raiseWall", editor -> editor.raiseWall(empty));
        edit("eliminate", editor -> editor.eliminate(0));
        edit("grow", editor -> editor.grow(0, 1));
        edit("shrink", editor -> editor.shrink(0, 1));
        edit("addScore", editor -> editor.addScore(0, 1));
        edit("leave, join, tick", editor -> {
            editor.leave(0);
            editor.join(0);
            match.tick();
        });
    }

    private void addBots() {
        calls.add("MatchBot.choose", () -> MatchBot.choose(position, 0));
        calls.add("MatchSearch.of", () -> MatchSearch.of(rules));
        MatchSearch search = MatchSearch.of(rules);
        calls.add("MatchSearch.choose, 1 position", () -> search.choose(position, 0, 1));
        calls.add("MatchSearch.choose, 1,000 positions", () -> search.choose(position, 0, 1_000));
        Match modded = played(rules.withMod(new EveryTick("calls/1", context -> {})));
        MatchSearch moddedSearch = MatchSearch.of(modded.rules());
        calls.add("MatchSearch.choose, 1,000 under a mod", () -> moddedSearch.choose(modded, 0, 1_000));
    }

    private void afterCopy(String name, Runnable call) {
        calls.addChange("Match.copyFrom, " + name, () -> match.copyFrom(position), call);
    }

    private void edit(String name, Consumer<MatchEditor> edit) {
        afterCopy(name, () -> edit.accept(match.edit()));
    }

    private void tickUnder(String name, MatchRules other) {
        Match start = played(other);
        Match copy = start.copy();
        calls.addChange("Match.copyFrom, tick with " + name, () -> copy.copyFrom(start), copy::tick);
    }
}
