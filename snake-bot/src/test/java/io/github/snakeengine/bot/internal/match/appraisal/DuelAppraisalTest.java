package io.github.snakeengine.bot.internal.match.appraisal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.snakeengine.bot.match.MatchBot;
import io.github.snakeengine.core.Board;
import io.github.snakeengine.core.Cell;
import io.github.snakeengine.core.Direction;
import io.github.snakeengine.core.Status;
import io.github.snakeengine.core.match.Match;
import io.github.snakeengine.core.match.MatchRules;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DuelAppraisalTest {
    private static final MatchRules FEAST = MatchRules.royale().withMinimumFood(4);

    /** Odd and even widths, the most cells that fit, and walls. */
    private static final List<Board> BOARDS = List.of(
            Board.of(11, 11),
            Board.of(6, 9),
            Board.of(9, 14),
            Board.of(21, 6),
            Board.of(9, 9).withWalls(List.of(new Cell(3, 3), new Cell(4, 3), new Cell(0, 4))));

    @Test
    void aRaceAgreesWithOneRunOnSetsOfCells() {
        int[] droppedOut = {0};
        forEachPosition(match -> {
            Squares squares = new Squares(match.rules().board());
            Footprints[] trails = {new Footprints(squares), new Footprints(squares)};
            trails[0].begin(match, 0);
            trails[1].begin(match, 1);
            long[] food = bits(squares, Set.copyOf(match.foods()));
            int colour = Squares.colour(match.headX(0), match.headY(0));
            Race race = new Race(squares);
            race.run(trails[0], trails[1], food[colour], food[colour ^ 1]);

            List<Runner> plain = plainRace(match);
            for (int snake = 0; snake < 2; snake++) {
                Race.Claim claim = snake == 0 ? race.first : race.second;
                Runner runner = plain.get(snake);
                long[] expected = bits(squares, runner.claim);
                assertEquals(
                        List.of(expected[colour], expected[colour ^ 1], runner.moves, runner.toFood),
                        List.of(claim.onHeadColour, claim.onOther, claim.moves, claim.toFood),
                        match::toString);
                droppedOut[0] += runner.moves < Race.MOVES ? 1 : 0;
            }
        });
        assertTrue(droppedOut[0] > 20, droppedOut[0] + " dropped out");
    }

    @Test
    void followingALineGivesWhatAFreshLookDoesAndTheRivalSeesTheOpposite() {
        int[] meals = {0};
        forEachPosition(root -> {
            if (root.ticks() % 20 != 0) {
                return;
            }
            DuelAppraisal following = new DuelAppraisal(root.rules());
            DuelAppraisal fresh = new DuelAppraisal(root.rules());
            Match match = root.copy();
            match.stopChance();
            following.begin(match, 0);
            for (int ticks = 1; ticks <= 20 && tick(match); ticks++) {
                following.follow(match, ticks);
                fresh.begin(match, 0);
                assertArrayEquals(fresh.measure(match, 0), following.measure(match, ticks), match::toString);
                fresh.begin(match, 1);
                assertEquals(-fresh.of(match, 0), following.of(match, ticks));
                meals[0] += match.health(0) == 100 ? 1 : 0;
            }
        });
        assertTrue(meals[0] > 20, meals[0] + " meals");
    }

    @Test
    void leavesToTheOtherAppraisalWhatItCannotHold() {
        Board portals = Board.of(9, 9).withPortal(new Cell(2, 3), new Cell(6, 5));
        for (Board board : List.of(Board.of(12, 10), Board.of(11, 11).wrapped(), portals)) {
            assertFalse(Squares.fit(board));
        }
        Appraisals appraisals = new Appraisals(FEAST);
        assertInstanceOf(DuelAppraisal.class, appraisals.suiting(stacked(new Cell(5, 5), Squares.MAX_CELLS)));
        for (Match match : List.of(
                Match.of(FEAST, 3, "crowd"),
                stacked(new Cell(5, 5), Squares.MAX_CELLS + 1),
                stacked(new Cell(5, 6), 3))) {
            assertInstanceOf(TerritoryAppraisal.class, appraisals.suiting(match));
        }
    }

    @Test
    void countsTheLinksBetweenSquares() {
        Random random = new Random(1);
        for (Board board : BOARDS) {
            Set<Cell> cells = Stream.generate(
                            () -> new Cell(random.nextInt(board.cols()), random.nextInt(board.rows())))
                    .limit(200)
                    .collect(Collectors.toSet());
            long links = cells.stream()
                    .flatMap(cell -> Stream.of(new Cell(cell.x() + 1, cell.y()), new Cell(cell.x(), cell.y() + 1)))
                    .filter(cells::contains)
                    .count();
            Squares squares = new Squares(board);
            long[] sets = bits(squares, cells);
            assertEquals(links, squares.links(sets[0], sets[1]));
        }
    }

    private static Match stacked(Cell rival, int length) {
        return Match.setup(FEAST)
                .snake(50, List.of(new Cell(1, 1)))
                .snake(50, Collections.nCopies(length, rival))
                .start("s");
    }

    private static void forEachPosition(Consumer<Match> check) {
        for (Board board : BOARDS) {
            for (int seed = 0; seed < 2; seed++) {
                Match match = Match.setup(FEAST.withBoard(board))
                        .snake(100, Collections.nCopies(3, new Cell(1, 1)))
                        .snake(100, Collections.nCopies(3 + 2 * seed, new Cell(3, 5)))
                        .start("race " + seed);
                assertTrue(Squares.fit(board));
                do {
                    check.accept(match);
                } while (tick(match));
            }
        }
    }

    private static boolean tick(Match match) {
        match.steer(0, MatchBot.choose(match, 0));
        match.steer(1, MatchBot.choose(match, 1));
        match.tick();
        return match.status() != Status.FINISHED;
    }

    private static long[] bits(Squares squares, Set<Cell> cells) {
        long[] sets = new long[2];
        cells.forEach(cell -> squares.add(sets, cell.x(), cell.y(), true));
        return sets;
    }

    private static List<Runner> plainRace(Match match) {
        Board board = match.rules().board();
        List<Runner> runners = List.of(new Runner(match.body(0)), new Runner(match.body(1)));
        for (int move = 1; move <= Race.MOVES; move++) {
            Set<Cell> shut = new HashSet<>();
            for (Runner runner : runners) {
                shut.addAll(runner.claim);
                shut.addAll(runner.body.subList(0, Math.max(0, runner.body.size() - move)));
            }
            List<Set<Cell>> reaches = runners.stream()
                    .map(runner -> runner.from.stream()
                            .flatMap(cell ->
                                    Stream.of(Direction.values()).flatMap(way -> board.neighbor(cell, way).stream()))
                            .filter(cell -> !board.isWall(cell.x(), cell.y()) && !shut.contains(cell))
                            .collect(Collectors.toSet()))
                    .toList();
            for (int snake = 0; snake < 2; snake++) {
                Set<Cell> won = new HashSet<>(reaches.get(snake));
                if (match.length(snake) < match.length(1 - snake)) {
                    won.removeAll(reaches.get(1 - snake));
                }
                runners.get(snake).advance(won, move, match.foods());
            }
        }
        return runners;
    }

    private static final class Runner {
        final List<Cell> body;
        final Set<Cell> claim = new HashSet<>();
        Set<Cell> from;
        int moves;
        int toFood = Race.MOVES;

        Runner(List<Cell> body) {
            this.body = body;
            from = Set.of(body.get(0));
        }

        void advance(Set<Cell> won, int move, List<Cell> foods) {
            claim.addAll(won);
            toFood = Collections.disjoint(won, foods) ? toFood : Math.min(toFood, move);
            Cell head = body.get(0);
            Set<Cell> ofColour = claim.stream()
                    .filter(cell -> (cell.x() + cell.y() + head.x() + head.y() + move) % 2 == 0)
                    .collect(Collectors.toSet());
            boolean lasts = !from.isEmpty() && ofColour.size() >= (move + 1) / 2;
            from = lasts ? ofColour : Set.of();
            moves += lasts ? 1 : 0;
        }
    }
}
