package io.github.snakeengine.checks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown page, read for the parts that can go stale: Java blocks, links, and the headings that links lead to. */
record Page(Path file, List<JavaBlock> javaBlocks, List<Reference> references, Set<String> anchors) {
    private static final Pattern HTML_TARGET = Pattern.compile("\\b(?:src|href)=\"([^\"]*)\"");

    static Page read(Path file) {
        Page page = new Page(file, new ArrayList<>(), new ArrayList<>(), new HashSet<>());
        Parser parser = Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .build();
        try {
            parser.parse(Files.readString(file)).accept(page.new Collector());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return page;
    }

    private static int lineOf(Node node) {
        return node.getSourceSpans().get(0).getLineIndex() + 1;
    }

    private final class Collector extends AbstractVisitor {
        @Override
        public void visit(FencedCodeBlock block) {
            // A block that names its file is part of a project, which .ci/consume builds.
            if (block.getInfo().matches("(?i)java\\b(?! file=).*")) {
                javaBlocks.add(new JavaBlock(file, lineOf(block) + 1, block.getLiteral()));
            }
        }

        @Override
        public void visit(Link link) {
            references.add(new Reference(file, lineOf(link), link.getDestination()));
            visitChildren(link);
        }

        @Override
        public void visit(Image image) {
            references.add(new Reference(file, lineOf(image), image.getDestination()));
        }

        @Override
        public void visit(HtmlBlock html) {
            addTargets(html, html.getLiteral());
        }

        @Override
        public void visit(HtmlInline html) {
            addTargets(html, html.getLiteral());
        }

        /** Names the anchor as GitHub does: lower case, hyphens for spaces, no punctuation, and numbers on repeats. */
        @Override
        public void visit(Heading heading) {
            String name = TextContentRenderer.builder()
                    .build()
                    .render(heading)
                    .strip()
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{Nd}_ -]", "")
                    .replace(' ', '-');
            String anchor = name;
            for (int repeat = 1; !anchors.add(anchor); repeat++) {
                anchor = name + "-" + repeat;
            }
            visitChildren(heading);
        }

        private void addTargets(Node node, String html) {
            HTML_TARGET
                    .matcher(html)
                    .results()
                    .forEach(match -> references.add(new Reference(file, lineOf(node), match.group(1))));
        }
    }
}
